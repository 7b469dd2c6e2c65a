format_version: 1
name: paper
description: The paper's 36 templates.
pattern: "a [CLS] in a {weather} scene with {occlusion} occlusion, viewed from the {viewpoint} at a {scale} scale."
factors:
  weather: [sunny, rainy, foggy, night]
  occlusion: ["no", partial, heavy]
  viewpoint: [front, side, rear, top]
  scale: [large, medium, small]
