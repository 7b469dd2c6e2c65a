# What else a region of an aerial picture may be. A phrase must beat these, and the trained kinds, to be found.
background: [
  tree, trees, bush, hedge, grass, lawn, forest, garden, farmland, crop field, bare soil, sand, gravel, rock, mud, snow,
  water, waves, river, pond, shoreline, cloud, sky, shadow, glare,
  building, house, roof, apartment block, warehouse, factory, shed, wall, window, balcony, chimney, fence, courtyard,
  construction site, residential area, industrial area, city block, park,
  road, street, intersection, highway, dirt track, footpath, sidewalk, pavement, asphalt, concrete, road marking,
  crosswalk, parking lot, empty parking space, railway, curb,
  street lamp, pole, sign, billboard, awning, air conditioner, solar panel, pipe, container, box, rubbish, machinery,
  swimming pool, playground, sports field,
  blur, texture, pattern, stain, line, corner, dark patch, bright spot, empty ground, object, animal
]

# A colour in a phrase must beat the others. Words on one line are not told apart.
colours:
  - [white]
  - [black]
  - [grey, gray, silver]
  - [red, maroon]
  - [blue, navy]
  - [green]
  - [yellow, gold]
  - [orange]
  - [brown, beige]
  - [purple, violet]
  - [pink]
# These compete only when asked for, because CLIP gives them the darker and paler shades of their neighbours.
rare_colours: [purple, pink]

# Every word is embedded as the mean of these sentences.
wordings:
  - a photo of a [CLS].
  - an aerial photo of a [CLS].
  - a satellite image of a [CLS].
  - a low resolution photo of a [CLS], seen from above.

# The noun that a phrase is about comes before these.
links: [with, without, in, "on", at, near, by, under, beside, next, that, which, who, wearing, carrying, holding, pulling]
