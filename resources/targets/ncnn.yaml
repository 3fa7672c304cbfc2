format: 1
id: ncnn
name: ncnn
version: "20261020"
inherits: onnx
confidence: medium
about: Conversion from ONNX with pnnx, and ncnn on the CPU in float32. pnnx also ends well when it leaves an operator that ncnn has no layer for, so only loading the result tells. Conversion from TorchScript, the older onnx2ncnn and Vulkan are not covered.
host: false
sources:
  measured: pnnx and ncnn 20261020, converting, loading and running test models
logs:
  recognise: ['pnnxparam = ', 'pass_ncnn', 'pass_level0 onnx', 'onnx2ncnn', 'not exists or registered']
  release: ['pnnx(?:==|[- ])(?<release>20\d{6})']
  messages:
    - {match: 'layer (?<op>[A-Z]\w*) not exists or registered', stage: import, why: "pnnx left a {op} as it was, and ncnn has no such layer. pnnx may take the operator in another form."}
    - {match: 'layer (?<layer>\w+\.[\w.]+) not exists or registered', stage: import, why: "pnnx read some nodes as {layer}, but has no layer of ncnn for them."}
    - {match: 'layer load_param \d+ (?<op>[A-Z]\w*?)_\d+ failed', stage: import, why: "pnnx left a {op} as it was, and ncnn's layer of that name needs other parameters."}
    - {match: 'ort CreateSession failed Fatal error: [\w.]*:(?<op>\w+)\(-1\) is not a registered', stage: import, code: operator-unsupported, why: "pnnx finds shapes with ONNX Runtime, which does not know {op}."}
    - {match: 'ort Run failed .* while running (?<op>\w+) node', stage: import, why: "pnnx finds shapes by running the model on inputs that it makes up, and this {op} failed on them."}
    - {match: 'unsupported tensor elem data type 9', stage: import, require: type(inputs) != bool, code: type-unsupported, why: pnnx takes no boolean input.}
