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

# The names whose colour the student judges before CLIP does.
distilled: [car, van, truck, bus, vehicle]

# Sorts of a trained class. CLIP puts such a word as close to the class as a mere synonym, so it is listed here, and
# must beat the class's other sorts. Words on one line mean the same.
sorts:
  person:
    - [man, men, male, guy]
    - [woman, women, female, lady]
    - [child, children, kid, boy, girl]
  pedestrian:
    - [runner, jogger]
    - [hiker]
    - [police officer, policeman, policemen]
    - [soldier]
    - [worker, construction worker]
  car:
    - [suv, jeep]
    - [taxi, cab, minicab]
    - [police car]
    - [convertible]
    - [limousine]
    - [sports car]
  van:
    - [ambulance]
    - [camper van, camper, motorhome]
  truck:
    - [pickup truck, pickup]
    - [fire truck, firetruck, fire engine]
    - [garbage truck]
    - [dump truck, tipper]
    - [tanker truck]
    - [cement mixer]
  bus:
    - [school bus]
    - [double decker bus, double decker]
    - [trolleybus]
  ship:
    - [sailboat, sailing boat]
    - [yacht]
    - [speedboat, motorboat]
    - [fishing boat]
    - [ferry]
    - [barge]
    - [warship]
    - [cargo ship, container ship]
  bridge:
    - [footbridge]
    - [railway bridge]
# Everyone is one of these sorts, so the class's own name does not compete with them.
exhaustive: [person]

# Every word is embedded as the mean of these sentences.
wordings:
  - a photo of a [CLS].
  - an aerial photo of a [CLS].
  - a satellite image of a [CLS].
  - a low resolution photo of a [CLS], seen from above.

# The noun that a phrase is about comes before these.
links: [with, without, in, "on", at, near, by, under, beside, next, that, which, who, wearing, carrying, holding, pulling]
