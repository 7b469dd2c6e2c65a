format_version: 1
name: night
description: Dusk and night, with and without street lights.
pattern: "a [CLS] in a {weather} scene with {occlusion} occlusion, viewed from the {viewpoint} at a {scale} scale."
factors:
  weather: [night, dusk, floodlit night, rainy night]
  occlusion: ["no", partial, heavy]
  viewpoint: [front, side, rear, top]
  scale: [large, medium, small]
