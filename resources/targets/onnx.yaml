format: 1
id: onnx
abstract: true
sources:
  checker: ONNX checker and shape inference, which most toolchains run first
logs:
  messages:
    - match: 'No Op registered for (?<op>[\w.]+) with domain_version of (?<opset>\d+)'
      stage: check
      code: operator-needs-opset
      why: "{op} does not exist in opset {opset}, which the model imports. Decompose it, or convert the model to an opset that has it."
    - match: 'Bad node spec for node\. Name: (?<node>\S*) OpType: (?<op>\w+)'
      stage: check
      why: This is the node on which ONNX's checker stopped.
    - match: 'Required attribute ''(?<attribute>\w+)'' is missing'
      stage: check
      points_to: attribute-missing
      why: A node lacks the attribute {attribute}, which its operator requires.
    - match: 'Error parsing message'
      stage: load
      why: The file is cut short, over 2 GiB or not an ONNX model.
    - match: 'Nodes in a graph must be topologically sorted'
      stage: check
      points_to: "*"
      why: A node is listed before the producer of its input, or nothing produces that input.
    - match: 'No opset import for domain ''(?<domain>[^'']*)'''
      stage: check
      points_to: import-missing
      why: A node uses the domain "{domain}", which the model does not import.
    - match: 'Unrecognized attribute: (?<attribute>\w+) for operator (?<op>\w+)'
      stage: check
      code: attribute-unknown
      why: At the model's opset, {op} has no attribute "{attribute}".
    - match: 'is marked single but has an empty string'
      stage: check
      points_to: input-missing
      why: A node leaves out an input that is required at the model's opset.
    - match: 'must be in single static assignment .*?''(?<tensor>[^'']+)'''
      stage: check
      code: name-repeated
      why: The tensor name {tensor} is defined more than once.
    - match: '\(op_type:(?<op>\w+)(?:, node name: (?<node>[^)]*))?\)'
      stage: check
      code: shape-mismatch
      why: Shape inference failed at this node. Its inputs do not fit, or a stored shape is stale.
    - match: 'Inferred shape and existing shape differ'
      stage: check
      code: shape-mismatch
      points_to: shape-stale
      why: The toolchain inferred another shape than the one that it had. Unless a likely cause is named here, its own inference has failed.
    - match: 'ir_version \d+ is higher than the checker''s \((?<limit>\d+)\)'
      stage: check
      code: ir-unsupported
      require: ir <= {limit}
      why: The toolchain's ONNX is older than the model's IR version. Lower the IR version.
    - match: 'ir_version (?<version>\d+)? ?is higher than the checker'
      stage: check
      code: ir-unsupported
      why: The toolchain's ONNX is older than the model's IR version. Lower the IR version.
    - match: 'Unsupported model IR version: (?<version>\d+), max supported IR version: (?<limit>\d+)'
      stage: load
      code: ir-unsupported
      require: ir <= {limit}
      why: The model has IR version {version}, and this ONNX Runtime reads at most {limit}.
    - match: 'exceeds maximum protobuf size'
      stage: load
      code: model-too-large
      why: The tool tried to hold the model in one protobuf, which ends at 2 GiB.
    - id: segfault
      match: 'egmentation fault'
      why: The toolchain crashed without naming a node. Check its memory first; the model needs {memory}.
