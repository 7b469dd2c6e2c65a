# The paper's schedule, for the full data sets. It names no optimiser; this is AdamW throughout.
epochs: 75
batch: 4
crop: 640
lr: 0.001
final_lr_share: 0.01
weight_decay: 0.0005
muon: false
