format: 1
id: mnn
name: MNN
version: "3.6"
inherits: onnx
confidence: medium
about: MNNConvert with its default settings, and MNN's Module interface on the CPU. It computes 64-bit integers in 32 bits. The GPU and NPU back ends are not covered.
host: false
sources:
  measured: MNN 3.6.1, converting and running test models
logs:
  recognise: ['MNNConvert', 'MNN Model', 'Optimize the MNN Net', 'These Op Not Support']
  release: ['To MNN Model\.\.\., target version: (?<release>\d+\.\d+)']
  messages:
    - {match: 'Convert Onnx''s Op (?<name>\S+) , type = (?<op>\w+), failed', stage: import, why: "The converter knows {op}, but not in this form. An operand may have to be constant."}
    - {match: 'Compute Shape Error for (?<name>\S+)', stage: run, why: "MNN could not work out the shape of {name}."}
    - {match: 'Converted Failed!', stage: import, wrapper: true, why: The converter wrote no model.}
    - {match: 'code=\d+ in onForward', stage: run, wrapper: true, why: The converted model did not run.}
