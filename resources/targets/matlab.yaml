format: 1
id: matlab
name: MATLAB
version: importNetworkFromONNX, a build of 2025 or 2026
inherits: onnx
confidence: medium
host: false
about: A supported node becomes a built-in layer or, where MATLAB cannot work out the data format, generated code. A fallback is generated code, which runs. Older releases import fewer operators, and R2024b stops at opset 18.
sources:
  package: Behaviour of the Deep Learning Toolbox Converter for ONNX, release not identified
  reports: Users' logs on MATLAB Answers and in public repositories
import: {folds: constants, domains: ignored, functions: custom}
unlisted: {verdict: unsupported, why: "It is imported as a placeholder, which raises an error until you write the function yourself."}
custom: {verdict: unsupported, why: "It is imported as a placeholder, which raises an error until you write the function yourself."}
model:
  - {require: max_opset in 6..20, else: doubtful, code: opset-unsupported, why: "Opsets outside 6 to 20 are translated as the nearest of those, with a warning."}
  - {require: ir <= 9, else: doubtful, code: ir-unsupported, why: IR versions above 9 give a warning.}
  - {require: model_bytes < 2147483648, code: model-too-large, why: "A model over 2 GiB needs external data, which MATLAB does not read. Split it."}
initializers:
  - require: not external(tensor)
    code: external-data
    why: MATLAB does not read external data. Newer builds say so; older ones fail with “Error using reshape”.
  - require: type(tensor) in {f32, f64, i64, i32, i16, i8, u64, u32, u16, u8, bool, string}
    code: type-unsupported
    why: An initializer of this type stops the import.
operators:
  - ops: [Add, AveragePool, BatchNormalization, Cast, Clip, Concat, Conv, ConvTranspose, DepthToSpace, Div, Dropout,
          Elu, Flatten, Gemm, GlobalAveragePool, GlobalMaxPool, GRU, Identity, InstanceNormalization,
          LayerNormalization, LeakyRelu, LRN, LSTM, MatMul, MaxPool, Mul, PRelu, Relu, Reshape, Resize, Sigmoid,
          Softmax, Softplus, SpaceToDepth, Squeeze, Sub, Sum, Tanh, Transpose, Upsample]
    verdict: supported
  - {ops: [ImageScaler], nonstandard: true, verdict: supported}
  - ops: [Abs, Acos, And, ArgMax, Bernoulli, Ceil, Compress, ConstantOfShape, Cos, CumSum, Equal, Erf, Exp, Expand,
          EyeLike, Floor, Gather, GatherElements, GatherND, Gelu, Greater, GreaterOrEqual, GridSample, Hardmax,
          HardSigmoid, HardSwish, If, Less, LessOrEqual, Log, LogSoftmax, Loop, Max, Min, Mod, Neg, NonMaxSuppression,
          NonZero, Not, OneHot, Or, Pad, Pow, RandomUniform, RandomUniformLike, Range, Reciprocal, ReduceL1, ReduceL2,
          ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum, ReduceSumSquare,
          RoiAlign, Round, Scatter, ScatterElements, ScatterND, SequenceAt, Shape, Sign, Sin, Size, Slice, Split,
          SplitToSequence, Sqrt, Tan, Tile, TopK, Unsqueeze, Where, Xor]
    verdict: fallback
    why: It is imported as generated MATLAB code, not as a built-in layer.
  - {ops: [CategoryMapper], nonstandard: true, verdict: fallback, why: "It is imported as generated MATLAB code, not as a built-in layer."}
  - ops: [BatchNormalization, Clip, Conv, Div, Gemm, MatMul, Resize]
    rules:
      - {require: "const(inputs[1:])", else: fallback, code: operator-fallback, why: "With operands that are not constant, it is imported as generated code."}
  - ops: [Sub]
    rules:
      - {require: any(const(inputs)), else: fallback, code: operator-fallback, why: "Without a constant operand, it is imported as generated code."}
  - ops: [Cast]
    rules:
      - when: type(in0) in {f32, f64, f16}
        require: attr.to in {f32, f64, f16}
        else: doubtful
        code: wrong-result
        why: Where the data format is known, a Cast becomes an identity layer and does not truncate.
  - ops: [Conv]
    rules:
      - {require: attr.auto_pad != "SAME_LOWER", else: doubtful, code: wrong-result, why: "SAME_LOWER becomes MATLAB's “same”, which pads the other side."}
      - {require: attr.group == 1 or rank(in0) == 4, else: fallback, code: rank-unsupported, why: Grouped convolutions are built in for 2-D only.}
  - ops: [Flatten, Reshape, Squeeze]
    rules:
      - {require: rank(in0) in 4..5 and rank(out0) == 2 and const(in1), else: fallback, code: operator-fallback, why: Only flattening an image is built in; this is imported as generated code.}
  - ops: [Gemm]
    rules:
      - {require: attr.transA == 0, else: fallback, code: attribute-unsupported, why: "With transA, it is imported as generated code."}
  - ops: [LSTM]
    rules:
      - {require: attr.direction == "forward" and const(in1) and const(in2), else: fallback, code: attribute-unsupported, why: Only a forward LSTM with constant weights is built in.}
  - ops: [MaxPool]
    rules:
      - {require: attr.ceil_mode == 0 and attr.dilations == 1 and not used(out1), else: fallback, code: attribute-unsupported, why: "With ceil_mode, dilations or indices, it is imported as generated code."}
  - ops: [Resize]
    rules:
      - require: attr.mode != "cubic" and attr.antialias == 0 and attr.keep_aspect_ratio_policy == "stretch"
        else: doubtful
        code: wrong-result
        why: The built-in layer turns cubic into linear and drops antialiasing and aspect ratio policies.
logs:
  release: ['SupportPackages[\\/](?<release>R20\d\d[ab])', 'MATLAB[\\/_ ](?<release>R20\d\d[ab])']
  recognise: ['importNetworkFromONNX', 'importONNX', 'nnet\.internal\.cnn\.onnx', 'nnet_cnn_onnx']
  messages:
    - match: 'Error using reshape'
      near: getInitializerValue
      stage: load
      points_to: external-data
      why: No Reshape node is at fault. MATLAB failed to read an initializer, because this release does not open external data files. Embed the data.
      source: reports
    - {match: 'onnx:ExternalData', stage: load, points_to: external-data, why: MATLAB does not read external data. Embed it.}
    - {match: 'onnx:InitializerDataTypeUnsupported', stage: load, points_to: type-unsupported, why: An initializer has a type that MATLAB does not read.}
    - {match: 'onnx:UnsupportedOperator', stage: import, points_to: operator-unsupported, why: An operator is imported as a placeholder.}
    - {match: 'uses IR version (?<version>\d+), while the highest fully-supported IR is version (?<limit>\d+)', verdict: doubtful, code: ir-unsupported, require: "ir <= {limit}", why: "Only a warning: the model has IR version {version}, and this release knows {limit}.", source: reports}
    - {match: 'uses Opset version (?<version>\d+), while the highest fully-supported version is (?<limit>\d+)', verdict: doubtful, code: opset-unsupported, require: "opset <= {limit}", why: "Only a warning: opset {version} is translated as {limit}.", source: reports}
    - {match: 'Unable to import some ONNX operators', stage: import, wrapper: true, points_to: operator-unsupported, why: Some operators were replaced by placeholders., source: reports}
    - {match: '\d+ operator\(s\)\s*:.*?[Aa]ttribute ''(?<attribute>\w+)'' is not supported', stage: import, code: attribute-unsupported, why: "This release does not know an attribute, whatever its value, and imports a node that has it as a placeholder.", source: reports}
    - {match: '\d+ operator\(s\)\s*:\s*(?:Operator )?''(?<op>\w+)'' is not (?:yet )?supported(?: yet)?\W*$', stage: import, code: operator-unsupported, why: "{op} is imported as a placeholder."}
    - {match: '\d+ operator\(s\)\s*:\s*(?<reason>.+)', stage: import, why: "Nodes are imported as placeholders: {reason}", source: reports}
    - {match: 'requires the .*Converter for ONNX Model Format', code: installation-broken, why: "The model is not at fault. The support package Deep Learning Toolbox Converter for ONNX Model Format is not installed.", source: reports}
    - {match: '(?:Undefined|Unrecognized) function (?:or variable )?''import\w*ONNX', code: installation-broken, why: "The model is not at fault. This MATLAB lacks the import function: it is too old, or has no Deep Learning Toolbox.", source: reports}
    - {match: 'Only image inputs are supported for import', stage: import, why: The old importONNXNetwork takes only images. Use importNetworkFromONNX., source: reports}
    - {match: 'network with multiple outputs is not supported', stage: import, why: The old importONNXNetwork takes only one output. Use importNetworkFromONNX., source: reports}
    - {match: 'Error in .*?(?<first>[A-Z][a-zA-Z]+)_To_(?<last>[A-Za-z]+)Layer\d+', stage: run, why: "Generated code failed, in a layer that stands for the nodes from a {first} to a {last}."}
