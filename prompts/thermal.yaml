format_version: 1
name: thermal
description: Thermal cameras, by day and by night.
pattern: "a thermal image of a [CLS] in a {weather} scene with {occlusion} occlusion, viewed from the {viewpoint} at a {scale} scale."
factors:
  weather: [sunny, night, foggy]
  occlusion: ["no", partial, heavy]
  viewpoint: [side, top]
  scale: [large, medium, small]
