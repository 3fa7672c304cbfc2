format: 1
id: horizon-j6
name: Horizon Journey 6 / RDK S100
version: OpenExplorer 3.7.0, hb_compile, march nash-e and nash-m
inherits: horizon-base
confidence: low
config: hb_compile
handover: hb_compile
chip: nash-e
about: The operator list is one user's transcription of the vendor's table. Supported means listed for the BPU; almost none of its size and type limits are known, so they are not checked.
sources:
  list: A user's transcription of the OpenExplorer 3.7.0 operator table
unlisted: {verdict: unsupported, why: The toolchain's table lists this operator as unsupported or not at all.}
import: {folds_refused: true}
model:
  - {require: opset in 10..19, code: opset-unsupported, why: hb_compile takes opsets 10 to 19.}
  - {require: ir <= 9, else: doubtful, code: ir-unsupported, why: "IR versions above 9 are said to be refused, but no source confirms it."}
inputs:
  - {require: static(tensor), else: doubtful, code: dynamic-shape, why: A dynamic input needs input_shape in the config., source: explorer}
operators:
  - ops: [Abs, Acos, Acosh, Add, And, ArgMax, ArgMin, Asin, Asinh, Atan, Atanh, AveragePool, BatchNormalization,
          BitwiseAnd, BitwiseNot, BitwiseOr, BitwiseXor, Cast, Ceil, Celu, Clip, Concat, ConstantOfShape, Conv,
          ConvTranspose, Cos, Cosh, CumSum, DepthToSpace, Div, Dropout, Elu, Equal, Erf, Exp, Expand, EyeLike,
          Flatten, Floor, Gather, GatherElements, GatherND, Gelu, Gemm, GlobalAveragePool, GlobalMaxPool, Greater,
          GreaterOrEqual, GridSample, GRU, HardSigmoid, HardSwish, Identity, InstanceNormalization,
          LayerNormalization, LeakyRelu, Less, LessOrEqual, Log, LogSoftmax, LSTM, MatMul, Max, MaxPool, Min, Mish,
          Mod, Mul, Neg, Not, Or, Pad, PRelu, Reciprocal, ReduceL2, ReduceMax, ReduceMean, ReduceMin, ReduceSum, Relu,
          Reshape, Resize, Round, Selu, Shape, Sigmoid, Sign, Sin, Sinh, Size, Slice, Softmax, Softplus, SpaceToDepth,
          Split, Sqrt, Squeeze, Sub, Sum, Tan, Tanh, ThresholdedRelu, Tile, TopK, Transpose, Trilu, Unsqueeze, Where,
          Xor]
    verdict: supported
  - ops: [BitShift, DequantizeLinear, NonMaxSuppression, NonZero, QuantizeLinear, ReduceLogSum, ReduceProd,
          ScatterElements, ScatterND]
    verdict: fallback
    why: It runs on the CPU.
  - {ops: [Pow], verdict: doubtful, why: "It is listed for the CPU, although older chips run it on the BPU with a scalar exponent."}
  - {ops: [DeformConv], verdict: doubtful, why: It works only as the vendor's custom operator.}
  - {ops: [GroupNormalization], verdict: doubtful, why: It is listed only in the expanded form that PyTorch exports.}
  - ops: [Slice]
    rules:
      - {require: "const(inputs[1:])", else: fallback, code: input-not-constant, why: The BPU needs constant bounds.}
logs:
  recognise: ['hb_compile', 'nash-', 'hbdk4', 'hmct']
  messages:
    - {match: 'is not equal to input num', stage: config, verdict: unknown, code: config-entry-count, why: The config has a different number of entries than the model has inputs., source: explorer}
