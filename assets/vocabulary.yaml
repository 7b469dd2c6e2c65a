# The words that training teaches the text side. A label that is not listed here becomes a kind of its own.

# Kinds do not overlap. Each has its other names.
kinds:
  pedestrian: [pedestrians, walker, person walking, person standing, passer-by, person on foot]
  people: [rider, person sitting, seated person, person riding]
  bicycle: [bicycles, bike, bikes, pushbike, cycle]
  car: [cars, automobile, sedan, passenger car, hatchback, parked car, suv]
  van: [vans, minivan, minibus, delivery van, panel van]
  truck: [trucks, lorry, cargo truck, heavy goods vehicle, semi-trailer truck, dump truck]
  tricycle: [tricycles, trike, cargo tricycle, open three-wheeler]
  awning-tricycle: [awning tricycle, covered tricycle, tricycle with a canopy, rickshaw, tuk-tuk]
  bus: [buses, coach, city bus, tour bus, school bus]
  motor: [motorcycle, motorcycles, motorbike, scooter, moped, e-bike]
  ship: [ships, boat, boats, vessel, cargo ship, watercraft]
  harbor: [harbour, harbors, dock, pier, marina]
  bridge: [bridges, river bridge, road bridge, viaduct]
  baseball diamond: [baseball field, baseball diamonds, ballpark, softball field]
  basketball court: [basketball courts, outdoor basketball court]
  ground track field: [running track, athletics track, track and field stadium, athletics field]

# A group covers several kinds.
groups:
  person: {kinds: [pedestrian, people], names: [persons, human, humans, man or woman, someone, human being]}
  vehicle:
    kinds: [car, van, truck, bus, tricycle, awning-tricycle]
    names: [vehicles, motor vehicle, road vehicle, traffic]
  other vehicle: {kinds: [truck, bus, tricycle, awning-tricycle], names: []}
  large vehicle: {kinds: [truck, bus], names: [heavy vehicle, big vehicle]}
  small vehicle: {kinds: [car, van], names: [light vehicle, passenger vehicle]}
  two-wheeler: {kinds: [bicycle, motor], names: [two-wheeled vehicle, bicycle or motorcycle]}
  three-wheeler: {kinds: [tricycle, awning-tricycle], names: [three-wheeled vehicle]}

# Words for which no labelled object may answer.
distractors: [
  tree, bush, hedge, grass, forest, flower bed, river, lake, pond, puddle, beach, rock, cliff, mountain, snow, cloud,
  smoke, fire, shadow, crop field, vineyard, hay bale, greenhouse, barn, silo, house, roof, chimney, window, door,
  tower, church, factory, warehouse, garage, shed, wall, fence, gate, stairs, road, sidewalk, crosswalk, roundabout,
  railway, tunnel, pothole, manhole, traffic light, road sign, street lamp, billboard, power line, antenna,
  wind turbine, solar panel, air conditioner, pipe, barrel, crate, pallet, shipping container, dumpster, trash can,
  bench, table, chair, sofa, bed, umbrella, flag, statue, fountain, swimming pool, trampoline, ladder, scaffolding,
  crane, train, tram, helicopter, rocket, tank, kite, balloon, parachute, surfboard, skateboard, wheelchair, stroller,
  tire, traffic cone, fire hydrant, mailbox, dog, cat, horse, sheep, goat, pig, deer, bear, elephant, zebra, lion,
  camel, monkey, rabbit, bird, duck, chicken, penguin, fish, whale, shark, crocodile, snake, turtle, butterfly, spider,
  dinosaur, dragon, robot, apple, banana, pumpkin, pizza, cake, bottle, cup, book, laptop, phone, camera, clock,
  television, guitar, piano, ball, backpack, suitcase, hat, shoe, hammer, knife, key, candle, toothbrush, nothing,
  background, texture, music, happiness, mathematics
]

# Other ways to word the templates. A pattern need not state every factor.
patterns:
  - "a {scale} [CLS] seen from the {viewpoint} in {weather} conditions, with {occlusion} occlusion."
  - "a drone photo of a [CLS], {weather} weather, {occlusion} occlusion, {viewpoint} view, {scale} size."
  - "{weather} scene: a {scale} [CLS] with {occlusion} occlusion, from the {viewpoint}."
  - "an aerial image of a {scale} [CLS] in {weather} weather with {occlusion} occlusion, {viewpoint} view"
  - "a photo of a [CLS] on a {weather} day with {occlusion} occlusion from a {viewpoint} view, {scale} in the frame."
  - "[CLS], {viewpoint} view, {scale} scale, {occlusion} occlusion, {weather}"
  - "with {occlusion} occlusion, a [CLS] appears {scale} from the {viewpoint} in a {weather} setting."
  - "a [CLS] that looks {scale}, under {occlusion} occlusion, captured from the {viewpoint} on a {weather} flight."
  - "{viewpoint} view of a {scale} [CLS] in a {weather} environment with {occlusion} occlusion."
  - "a {scale} [CLS] in a {weather} scene."
  - "a [CLS] with {occlusion} occlusion in {weather} weather."

# Other words for each value of a factor.
values:
  sunny: [bright, clear, sunlit, daylight]
  rainy: [wet, drizzly, stormy, rain]
  foggy: [misty, hazy, smoggy, fog]
  night: [dark, nighttime, low-light, dusk]
  "no": [zero, hardly any]
  partial: [some, moderate, slight]
  heavy: [severe, strong, almost total]
  front: [frontal]
  side: [lateral]
  rear: [back]
  top: [overhead, top-down]
  large: [big, huge, close-up]
  medium: [mid-sized, average]
  small: [tiny, little, distant]
