# The bundled weights. Paths start at the working directory.
init: baseline/yolov8n-visdrone.safetensors
first: {teacher: teacher}
quantize: [data/visdrone/train/images, data/thermal/train/images, data/vhr10/train/images]
steps: 7000
batch: 64
lr: 0.005
crop: 640
compile: true
data:
  - path: data/visdrone/train
    share: 60
    absent: [ship, harbor, baseball diamond, ground track field]
  - path: data/thermal/train
    share: 8
    zoom: [0.7, 2.2]
    rename: {person: pedestrian}
    absent: [person, vehicle, two-wheeler, ship, harbor, bridge, baseball diamond]
  - path: data/vhr10/train
    share: 14
    zoom: [0.5, 1.7]
    top_down: true
    rename: {vehicle: car}
    absent: [person, vehicle, two-wheeler]
    partial: [vehicle]
  - path: data/nadir/train
    share: 3.5
    zoom: [0.25, 3.6]
    top_down: true
    rename: {cyclist: bicycle}
    absent: [three-wheeler, ship, harbor, baseball diamond, basketball court]
    partial: [bicycle]
  - {path: data/aerial_maritime, share: 0.5, zoom: [0.35, 3], top_down: true}
  - {path: data/empty_lakeshore, share: 1.2, top_down: true, absent: [person, vehicle, two-wheeler, baseball diamond]}
  - path: data/empty_caliterra
    share: 0.7
    top_down: true
    absent: &everything
      [person, vehicle, two-wheeler, ship, harbor, bridge, baseball diamond, basketball court, ground track field]
  - {path: data/empty_dunes, share: 0.5, top_down: true, absent: *everything}
  # These have no labels, so only the teacher speaks for them.
  - {path: data/auair, share: 4, zoom: [0.4, 1.6]}
  - {path: data/stanford_drone, share: 3.5, zoom: [0.45, 1.5], top_down: true}
  - {path: data/skyeye, share: 1.2, zoom: [0.8, 2.2], top_down: true}
  - {path: data/odm_scenes, share: 0.6, zoom: [0.4, 2], top_down: true}
