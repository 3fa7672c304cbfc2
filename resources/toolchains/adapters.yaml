# How each toolchain is found and driven. This file is compiled in: nothing that a user is sent can add to it.
# Of several adapters for one target, the first that is installed is used.
#
#   targets    The profiles that it answers for, each with the text that stands for {target} in `arguments`
#   package    MODULE=DISTRIBUTION,… of a Python package; `arguments` then go to opmend_driver.py
#   program    Else a program. It runs in the model's folder, and {} is the model's path
#   version    For a program: the `arguments` that make it print its version, and an expression whose group is that
#   releases   An expression that the version must match
#   success    An expression that the log must match, for a program that can end with status 0 after an error
#   failure    One that it must not match
#   placement  One for the rows of its table, with the group `node`, and `host` for a node on the host
#   float16    It computes in float16
#   untried    It follows the vendor's documentation, and has only run against a stand-in

- {name: ONNX Runtime, targets: {onnxruntime: ""}, package: "onnxruntime=onnxruntime,onnxruntime-gpu", arguments: [onnxruntime]}
- {name: OpenVINO, targets: {openvino: ""}, package: openvino=openvino, arguments: [openvino]}
- name: OpenCV
  targets: {opencv: ""}
  package: &cv2 cv2=opencv-python-headless,opencv-python,opencv-contrib-python,opencv-contrib-python-headless
  releases: '^4\.'
  arguments: [opencv]
- {name: OpenCV, targets: {opencv-5: ""}, package: *cv2, releases: '^5\.', arguments: [opencv]}
- name: TensorRT-RTX
  targets: {tensorrt-rtx: ""}
  package: tensorrt_rtx_bindings=tensorrt-rtx-cu13-bindings,tensorrt-rtx-cu12-bindings
  arguments: [tensorrt-rtx]
# NVIDIA's documentation of TensorRT-RTX: the quick start, and benchmarking with dynamic shapes.
- name: tensorrt_rtx
  targets: {tensorrt-rtx: ""}
  program: tensorrt_rtx
  arguments: ["--onnx={}", --saveEngine=model.trt, --skipInference]
  untried: true
- {name: QNN, targets: {qnn: ""}, package: onnxruntime_qnn=onnxruntime-qnn, arguments: [qnn], float16: true}
# Any folder of that name is a module `rknn` too, but has no version.
- {name: RKNN-Toolkit2, targets: {rknn: rk3588}, package: rknn=rknn-toolkit2, releases: '^\d', arguments: [rknn, "{target}"], float16: true}

- {name: ncnn, targets: {ncnn: ""}, package: pnnx=pnnx, arguments: [ncnn]}
- {name: MNN, targets: {mnn: ""}, package: _mnncengine=mnn, arguments: [mnn]}
# The adapter needs the back end that works without TensorFlow, as it is since 2.6.
- {name: onnx2tf, targets: {litert: ""}, package: onnx2tf=onnx2tf, releases: '^2\.(?:[6-9]|\d\d)', arguments: [litert]}

- name: hb_mapper
  targets: &marches {horizon-x3: bernoulli2, horizon-x5: bayes-e}
  package: horizon_tc_ui=horizon-tc-ui
  releases: '^1\.'
  arguments: [hb_mapper, "{target}"]
- name: hb_mapper
  targets: *marches
  program: hb_mapper
  version: {arguments: [--version], match: 'version (\d[\d.]*)'}
  arguments: [checker, --model-type, onnx, --march, "{target}", --model, "{}"]
  success: End model checking
  placement: '^(?<node>\S+)\s+(?:BPU|(?<host>CPU))\s+(?:id\(\d+\)|--)'
# The page on hb_compile in D-Robotics' rdk-skills. With a model and no config it checks, and its status tells.
- name: hb_compile
  targets: {horizon-j6: nash-e}
  program: hb_compile
  version: {arguments: [--version], match: '(\d+\.\d+\.\d+)'}
  arguments: [--model, "{}", --march, "{target}"]
  untried: true

# samples/trtexec/trtexec.cpp in NVIDIA/TensorRT. Its first line gives 8.6.1 as v8601, and 10.3.0 as v100300.
- name: trtexec
  targets: {tensorrt: "", tensorrt-10: "", tensorrt-8.6: ""}
  program: trtexec
  version: {arguments: [--help], match: '\[TensorRT v(\d+)\]'}
  arguments: ["--onnx={}", --skipInference]
  failure: '^&&&& FAILED'
  untried: true

# Commands and logs that users have published. It only parses. With -y it would take its own advice to cut the model.
- name: Hailo parser
  targets: {hailo8: hailo8, hailo8l: hailo8l}
  program: hailo
  version: {arguments: [--version], match: 'Dataflow Compiler v?(\d[\d.]*)'}
  arguments: [parser, onnx, "{}", --hw-arch, "{target}"]
  success: Translation completed on ONNX model
  failure: Parsing failed|Please try to parse the model again
  untried: true

# MathWorks' page on importNetworkFromONNX, and generated layers that users have published. A placeholder is no
# error to the import, so the generated code is searched for it. Asking for the version would start all of MATLAB.
- name: MATLAB
  targets: {matlab: ""}
  program: matlab
  arguments:
    - -batch
    - >-
      importNetworkFromONNX('model.onnx');
      for file = transpose(dir(fullfile('**', '*.m'))),
      op = regexp(fileread(fullfile(file.folder, file.name)), 'PLACEHOLDER FUNCTION FOR UNSUPPORTED OPERATOR \((\w+)\)', 'tokens', 'once');
      if ~isempty(op), error('importNetworkFromONNX left a placeholder function for the operator %s.', char(op)); end;
      end
  failure: Unable to import some ONNX operators
  untried: true

# docs/AOT.md in pytorch/glow. The program only writes bundles, which the interpreter cannot.
- name: model-compiler
  targets: {glow: CPU}
  program: model-compiler
  arguments: ["-backend={target}", "-model={}", -emit-bundle=bundle]
  untried: true
