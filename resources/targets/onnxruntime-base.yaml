format: 1
id: onnxruntime-base
inherits: onnx
abstract: true
sources:
  runtime: ONNX Runtime's kernel registry and load behaviour
model:
  - {id: newest-opset, require: opset <= 25, code: opset-unsupported, why: ONNX Runtime 1.24 refuses opsets above 25.}
  - {require: opset >= 7, else: doubtful, code: opset-unsupported, why: Most kernels start at opset 7.}
  - {require: ir <= 13, code: ir-unsupported, why: IR versions above 13 are refused.}
# For providers, which leave these to the CPU.
operators:
  - ops: [Affine, Crop, DynamicSlice, ImageScaler, ParametricSoftplus, Scale, ScaledTanh, SimplifiedLayerNormalization]
    nonstandard: true
    verdict: fallback
    why: "The provider has no builder for it, so it runs on the CPU."
  - ops: [Affine, Crop, DynamicSlice, ImageScaler, ParametricSoftplus, Scale, ScaledTanh]
    rules:
      - {require: opset <= 9, code: opset-unsupported, why: ONNX Runtime withdrew this operator at opset 10.}
  - ops: [Affine, Crop, ImageScaler, ParametricSoftplus, Scale, ScaledTanh]
    rules:
      - {require: "type(in0) in {f32, f16}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [SimplifiedLayerNormalization]
    rules:
      - {require: "type(inputs) in {f32, f16, f64}", code: type-unsupported, why: There is no CPU kernel for this type.}
      - {require: len(inputs) == 2 and len(outputs) <= 2, why: "It takes a tensor and a scale, and has at most two outputs."}
logs:
  name: ONNX Runtime
  recognise: ['ONNXRuntimeError', ':onnxruntime', 'OnnxRuntimeException', 'Ort::Exception', 'ai\.onnxruntime']
  release: ['onnxruntime(?:[-_]gpu)?(?:==|[- ]|\.so\.)v?(?<release>1\.\d+\.\d+)', 'ONNX Runtime(?: [Vv]ersion)?:? v?(?<release>1\.\d+\.\d+)']
  messages:
    - {match: 'Could not find an implementation for (?<op>\w+)\(\d+\) node with name ''(?<node>[^'']*)''', stage: load, code: type-unsupported, why: "There is no kernel for {op} at this opset and type."}
    - {match: 'Fatal error: [\w.]*:?(?<op>\b\w+)\(-1\) is not a registered function', stage: load, code: operator-unsupported, why: "{op} is a custom operator that has not been registered."}
    - {match: 'Type ''(?<type>[^'']+)'' of input parameter \((?<input>.*?)\) of operator \((?<op>\w+)\) in node \((?<node>.*?)\) is invalid', stage: check, code: type-unsupported, why: "{op} does not take {type}, which {input} is."}
    - {match: 'of Optype \((?<op>\w+)\) bound to different types .* in node \((?<node>.*)\)', stage: check, code: input-type, why: "The inputs of this {op} must have one type."}
    - {match: 'of output arg \((?<tensor>.*?)\) of node \(.*?\) does not match expected type', stage: check, code: type-stale, why: "The type stored for {tensor} is not the one that its node gives."}
    - {match: 'Node \((?<node>.*?)\) Op \((?<op>\w+)\) \[(?:Shape|Type)InferenceError\] (?<reason>.*)', stage: check, code: shape-mismatch, why: "The shapes at this {op} conflict: {reason}"}
    - {match: 'Node input ''(?<tensor>[^'']+)'' is not a graph input', stage: check, code: input-dangling, why: "Nothing produces {tensor}."}
    - {match: 'two nodes with same node name \((?<node>.*)\)', stage: check, code: node-name-repeated, why: Node names must be unique.}
    - {match: 'support for domain (?:ai\.onnx)? is till opset (?<limit>\d+)', stage: load, code: opset-unsupported, require: "opset <= {limit}", why: "This release takes opsets up to {limit}."}
    - {match: 'External data path validation failed for initializer: (?<tensor>\S+)', stage: load, code: data-file-missing, why: "The data file of {tensor} is missing, or lies outside the model's folder."}
    - {match: 'Protobuf parsing failed', stage: load, why: "The file is cut short, over 2 GiB or not an ONNX model."}
    - match: 'cannot be reshaped to the requested shape\. Input shape: ?(?<actual>\S+), requested shape: ?(?<wanted>\{[^}]*\})'
      stage: run
      points_to: batch-fixed
      code: run-failed
      why: A Reshape asks for the shape {wanted}, but at run time its input was {actual}.
    - {match: 'Attempting to broadcast an axis by a dimension other than 1', stage: run, points_to: batch-fixed, code: run-failed, why: &unfit "At run time, the sizes of this node's inputs did not fit together."}
    - {match: 'Non concat axis dimensions must match', stage: run, points_to: batch-fixed, code: run-failed, why: *unfit}
    - {match: 'operand cannot broadcast on dim', stage: run, points_to: batch-fixed, code: run-failed, why: *unfit}
    - {match: 'Got invalid dimensions for input: (?<input>\S+)', stage: run, code: caller-error, why: "The program fed {input} in a shape that the model does not declare. Feed the declared shape, or make that dimension dynamic."}
    - {match: 'Invalid rank for input: (?<input>\S+)', stage: run, code: caller-error, why: "The program fed {input} in a shape that the model does not declare. Feed the declared shape, or make that dimension dynamic."}
    - {match: 'Unexpected input data type', stage: run, code: caller-error, why: The model is not at fault. The program fed an input of another element type than the model declares.}
    - {match: 'Invalid (?:Feed Input|input|Output|output) [Nn]ame', stage: run, code: caller-error, why: &names "The model is not at fault. The program uses other names for the inputs or outputs than the model does."}
    - {match: 'are missing from input feed', stage: run, code: caller-error, why: *names}
    - {match: 'you are required to explicitly set the providers', stage: load, code: caller-error, why: The model is not at fault. The program must name its execution providers.}
    - {match: 'NO_SUCHFILE', stage: load, code: caller-error, why: The model is not at fault. The program did not find its file.}
    - {match: 'Could not find an implementation for the node (?<node>.*?):(?<op>\w+)\(\d+\)', stage: load, code: type-unsupported, why: "There is no kernel for {op} at this opset and type."}
    - {match: 'while running (?<op>\w+) node\. Name:''(?<node>[^'']*)'' Status Message: (?<reason>.*)', stage: run, code: run-failed, why: "This {op} failed on the actual inputs: {reason}"}
    - {match: 'Initializer (?<tensor>\S+) appears in graph inputs', verdict: doubtful, code: initializer-as-input, why: "An initializer that is also an input is not treated as a constant, which prevents fusion."}
    - {match: 'In Node, \("(?<node>[^"]*)", (?<op>\w+),', stage: check, why: ONNX Runtime found this node invalid.}
