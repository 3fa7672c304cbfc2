format: 1
id: qnn
name: Qualcomm QNN (HTP)
version: QNN execution provider of ONNX Runtime 1.24.1
inherits: onnxruntime-base
confidence: medium
about: ONNX Runtime's own checks, which are necessary but not sufficient, since Qualcomm's validator has further type and rank rules. A refused node runs on the CPU provider. The SDK's qnn-onnx-converter is another toolchain.
sources:
  builders: ONNX Runtime 1.24.1, operator builders of the QNN execution provider
  manual: ONNX Runtime's manual for the QNN execution provider
import: {folds: shapes}
unlisted: {verdict: fallback, why: "The provider has no builder for it, so it runs on the CPU."}
custom: {verdict: unknown, why: "The provider has no builder for it. It runs on the CPU if ONNX Runtime has a kernel, which the target onnxruntime tells."}
inputs:
  - {require: 'type(tensor) not in {f32, f16} or any(consumers(tensor) == "QuantizeLinear")', else: doubtful, code: not-quantized, why: "The HTP is meant for quantized (QDQ) models; a float model runs as float16 at best.", source: manual}
nodes:
  - {when: not fallback, require: static(inputs) and static(outputs), else: fallback, code: dynamic-shape, why: A node with any dynamic dimension runs on the CPU.}
operators:
  - ops: [Abs, Add, And, ArgMax, ArgMin, Asin, Atan, AveragePool, BatchNormalization, Cast, Ceil, Clip, Concat, Conv,
          ConvTranspose, Cos, CumSum, DepthToSpace, DequantizeLinear, Div, Elu, Equal, Exp, Expand, Flatten, Floor,
          com.microsoft.FusedMatMul, Gather, GatherElements, GatherND, Gelu, Gemm, GlobalAveragePool, GlobalMaxPool,
          Greater, GreaterOrEqual, GridSample, HardSigmoid, HardSwish, InstanceNormalization, com.microsoft.Inverse,
          LRN, LSTM, LayerNormalization, LeakyRelu, Less, LessOrEqual, Log, LogSoftmax, LpNormalization, MatMul, Max,
          MaxPool, Mean, Min, Mod, Mul, Neg, Not, Or, PRelu, Pad, Pow, QuantizeLinear, com.microsoft.QuickGelu,
          RMSNormalization, RandomUniformLike, Reciprocal, ReduceL2, ReduceMax, ReduceMean, ReduceMin, ReduceSum,
          Relu, Reshape, Resize, Round, STFT, ScatterElements, ScatterND, Sigmoid, Sign, Sin, Slice, Softmax,
          SpaceToDepth, Split, Sqrt, Squeeze, Sub, Sum, Tanh, ThresholdedRelu, Tile, TopK, Transpose, Unsqueeze,
          Upsample, Where]
    verdict: supported
  - {ops: [com.microsoft.Gelu, com.microsoft.QuantizeLinear, com.microsoft.DequantizeLinear], verdict: supported}
  - {ops: [Dropout, Identity], verdict: folded}
  - {ops: [ReduceProd, com.microsoft.MatMulNBits], verdict: fallback, why: "The HTP back end refuses it, so it runs on the CPU."}
  - ops: [BatchNormalization, Clip, CumSum, Expand, Pad, ReduceL2, ReduceMax, ReduceMean, ReduceMin, ReduceSum, Slice, Split, Tile, TopK, Upsample]
    rules:
      - {require: "const(inputs[1:])", else: fallback, code: input-not-constant, why: Every input after the first must be constant.}
  - ops: [ArgMax, ArgMin]
    rules:
      - {require: attr.select_last_index == 0, else: fallback, code: attribute-unsupported, why: select_last_index is refused.}
  - ops: [AveragePool, Conv, ConvTranspose, GlobalAveragePool, Resize, Upsample]
    rules:
      - {require: rank(in0) in 3..5, else: fallback, code: rank-unsupported, why: It takes ranks 3 to 5.}
  - ops: [GlobalMaxPool, InstanceNormalization, LRN, MaxPool]
    rules:
      - {require: rank(in0) in 3..4, else: fallback, code: rank-unsupported, why: It takes ranks 3 and 4.}
  - ops: [BatchNormalization, RMSNormalization]
    rules:
      - {require: rank(in0) <= 4, else: fallback, code: rank-unsupported, why: It takes ranks up to 4.}
  - ops: [AveragePool, ConvTranspose, MaxPool]
    rules:
      - {require: attr.dilations == 1 and len(outputs) == 1, else: fallback, code: attribute-unsupported, why: Dilations and further outputs are refused.}
  - ops: [CumSum]
    rules:
      - {require: attr.exclusive == 0 and attr.reverse == 0, else: fallback, code: attribute-unsupported, why: exclusive and reverse are refused.}
  - {ops: [Einsum], verdict: unknown, why: Only a few forms of matrix product are taken; others run on the CPU.}
  - ops: [Gemm]
    rules:
      - {require: attr.alpha == 1 and attr.beta == 1 and rank(in2) > 0, else: fallback, code: attribute-unsupported, why: "alpha and beta must be 1, and the bias no scalar."}
  - ops: [GridSample]
    rules:
      - {require: 'attr.mode not in {"cubic", "bicubic"}', else: fallback, code: attribute-unsupported, why: Cubic sampling is refused.}
  # ONNX Runtime had this before ONNX, and takes it at any opset.
  - ops: [LayerNormalization]
    nonstandard: true
    rules:
      - {require: present(in1), why: It needs a scale., source: runtime}
  - ops: [LayerNormalization, RMSNormalization]
    rules:
      - {require: "len(outputs) == 1 and axis(attr.axis, in0) == rank(in0) - 1", else: fallback, code: attribute-unsupported, why: "The HTP normalizes only the last axis, with one output."}
  - ops: [LpNormalization]
    rules:
      - {require: attr.p == 2, else: fallback, code: attribute-unsupported, why: p must be 2.}
  - ops: [LSTM]
    rules:
      - {require: const(in4) and attr.clip == 0 and attr.layout == 0 and not present(attr.activations), else: fallback, code: attribute-unsupported, why: "Run-time lengths, clip, other activations and the batch-first layout are refused."}
  - ops: [Max, Min, Sum]
    rules:
      - {require: len(inputs) == 2, else: fallback, why: It takes exactly two inputs.}
  - ops: [Mod]
    rules:
      - {require: attr.fmod == 0, else: fallback, code: attribute-unsupported, why: fmod is refused.}
  - ops: [Pad]
    rules:
      - {require: rank(in0) <= 5 and not present(in3) and attr.mode != "wrap", else: fallback, code: attribute-unsupported, why: "Axes, wrap padding and ranks above 5 are refused."}
  - ops: [Resize]
    rules:
      - require: same(shape(in0)[:2], shape(out0)[:2]) and attr.mode != "cubic" and attr.antialias == 0 and attr.coordinate_transformation_mode in {"half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric"}
        else: fallback
        code: attribute-unsupported
        why: Only the spatial axes are resized, by nearest or linear, in the four common coordinate modes.
      - when: attr.mode == "nearest" and attr.coordinate_transformation_mode == "asymmetric"
        require: attr.nearest_mode not in {"ceil", "round_prefer_floor"}
        else: fallback
        code: attribute-unsupported
        why: With asymmetric coordinates the HTP refuses this rounding.
  - ops: [ScatterElements, ScatterND]
    rules:
      - {require: 'attr.reduction in {"none", "add", "mul"} or (op == "ScatterElements" and attr.reduction == "max")', else: fallback, code: attribute-unsupported, why: This reduction is refused.}
patterns:
  - id: gelu
    match:
      - scaled = Div(x, _)
      - erf = Erf(scaled)
      - shifted = Add(erf, _)
      - result = Mul(shifted, _)
    marks: [erf]
    verdict: supported
logs:
  recognise: ['QNN EP', 'QNN.backend', 'qnn_']
  messages:
    - {match: 'backendValidateOpConfig\(\) failed for node `(?<node>[^`]+)`', stage: import, verdict: fallback, code: type-unsupported, why: "Qualcomm's validator refused this node, usually for its type or rank, so it runs on the CPU."}
    - {match: 'not supported by QNN EP\.(?<op>\w+) node `(?<node>[^`]*)`', stage: import, verdict: fallback, code: operator-fallback, why: "The provider has no builder for {op}, so it runs on the CPU."}
    - {match: 'Operator type: (?<op>\w+) Node name: (?<node>.*?) Node index', near: Validation FAILED, stage: import, verdict: fallback, code: operator-fallback, why: This node failed validation and runs on the CPU.}
    - {match: 'Failed to validate op (?<node>\S+) with error', stage: import, verdict: fallback, code: type-unsupported, why: "Qualcomm's validator refused this node, so it runs on the CPU."}
    - {match: 'Dynamic shape is not supported yet, for output: (?<tensor>\S+)', stage: import, verdict: fallback, code: dynamic-shape, why: "{tensor} has a dynamic dimension. Pin it."}
    - {match: 'Number of partitions supported by QNN EP: (?<count>\d+)', verdict: unknown, why: "The model was cut into {count} parts for the device."}
    - {match: 'Failed to (?:finalize QNN|compose Qnn) graph', stage: compile, why: "Qualcomm's compiler failed on a part whose nodes had all passed. It has {memory}."}
    - {match: 'fallback to CPU EP has been explicitly disabled', stage: load, points_to: operator-fallback, why: "Some nodes would run on the CPU, and the session forbids that."}
