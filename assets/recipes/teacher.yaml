# The teacher of the bundled weights. Paths start at the working directory.
scale: s
backbone: convnext_tiny.in12k_ft_in1k
steps: 2700
batch: 24
crop: 640
lr: 0.003
weather: 0.15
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
