format_version: 1
name: bad-weather
description: Rain, fog, haze and snow by day.
pattern: "a [CLS] in a {weather} scene with {occlusion} occlusion, viewed from the {viewpoint} at a {scale} scale."
factors:
  weather: [rainy, foggy, hazy, snowy]
  occlusion: ["no", partial, heavy]
  viewpoint: [front, side, rear, top]
  scale: [large, medium, small]
