format_version: 1
name: mapping
description: Survey flights by day with the camera pointing straight down.
pattern: "a [CLS] in a {weather} scene with {occlusion} occlusion, viewed from the {viewpoint} at a {scale} scale."
factors:
  weather: [sunny, cloudy, hazy]
  occlusion: ["no", partial, heavy]
  viewpoint: [top]
  scale: [large, medium, small]
