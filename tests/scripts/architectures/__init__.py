"""The catalogue of zoo.py, by family. This file alone can be imported without PyTorch."""

PACKAGES = [
    "torch==2.8.0",
    "torchvision==0.23.0",
    "timm==1.0.32",
    "transformers==4.57.6",
    "ultralytics==8.4.190",
    "onnx==1.24.0",
    "onnx-ir==1.2.0",
    "onnxscript==0.7.2",
    "onnxruntime==1.32.0",
]
