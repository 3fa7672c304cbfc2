# Written by opmend probe, from the toolchain's own answers.

format: 1
id: mnn
inherits: mnn
version: "3.6.1"
sources:
  probe: opmend probe, on MNN 3.6.1
import: {folds: shapes, folds_refused: false}
operators:
  - ops: [Abs, Add, Clip, Div, Max, Min, Mul, ReduceMax, ReduceMin, Sign, Sub]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Acos, Acosh, Asin, Asinh, Atan, Atanh, Ceil, Cos, Cosh, Det, Elu, Erf, Exp, Floor, Gelu, GlobalAveragePool, GlobalMaxPool, GridSample, HardSigmoid, HardSwish, InstanceNormalization, LRN, LayerNormalization, LeakyRelu, Log, LogSoftmax, LpNormalization, MaxRoiPool, MaxUnpool, MeanVarianceNormalization, RNN, Reciprocal, Round, STFT, Selu, Sigmoid, Sin, Sinh, Softmax, Softplus, Softsign, Sqrt, Sum, Tan, Tanh, ThresholdedRelu]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [AffineGrid, Attention, BitShift, BitwiseAnd, BitwiseNot, BitwiseOr, BitwiseXor, CenterCropPad, Col2Im, ConvInteger, DFT, DeformConv, GroupNormalization, Hardmax, IsInf, IsNaN, MatMulInteger, Mish, QLinearConv, QLinearMatMul, RMSNormalization, RotaryEmbedding, Scan, Swish, com.microsoft.BiasGelu, com.microsoft.DynamicQuantizeLSTM, com.microsoft.DynamicQuantizeMatMul, com.microsoft.FastGelu, com.microsoft.FusedMatMul, com.microsoft.QGemm, com.microsoft.QLinearAdd, com.microsoft.QLinearAveragePool, com.microsoft.QLinearConcat, com.microsoft.QLinearGlobalAveragePool, com.microsoft.QLinearLeakyRelu, com.microsoft.QLinearMul, com.microsoft.QLinearSigmoid, com.microsoft.QLinearSoftmax, com.microsoft.QuickGelu, com.microsoft.SkipLayerNormalization]
    verdict: unsupported
    why: The toolchain refused every form of this operator that was tried.
  - ops: [And, If, Not, Or, Where, Xor]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [ArgMax]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != u8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [ArgMin, TopK]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != i32, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != i64, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != u8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [AveragePool]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 5, code: rank-unsupported, why: The toolchain refused this rank.}
  - ops: [BatchNormalization]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: const(in4), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in3), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: const(in1), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: not (len(outputs) == 3 and attr.training_mode == 1), code: form-unsupported, why: The toolchain refused this form.}
  - ops: [Cast]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not (type(out0) == bool and attr.to == 9), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: not (type(out0) == u8 and attr.to == 2), code: type-unsupported, why: The toolchain refused this type.}
  - ops: [CastLike, Compress, Concat, DepthToSpace, Expand, EyeLike, Flatten, Gather, GatherElements, GatherND, Identity, Reshape, Slice, SpaceToDepth, Split, Squeeze, Tile, Transpose, Trilu, Unsqueeze]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [Celu, Dropout, NonMaxSuppression, SequenceConstruct, Shape, SplitToSequence, com.microsoft.Gelu]
    verdict: supported
    rules:
      - {require: "type(in0) in {f32}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [ConcatFromSequence, SequenceAt, SequenceInsert]
    verdict: supported
  - ops: [ConstantOfShape]
    verdict: supported
    rules:
      - {require: "type(in0) in {i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: symbolic(in0), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Conv]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
      - {require: "not (attr.auto_pad == \"SAME_LOWER\" and same(attr.kernel_shape, [2, 2]))", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [ConvTranspose]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 5, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: const(in2), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
  - ops: [CumSum]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 0, code: rank-unsupported, why: The toolchain refused this rank.}
  - ops: [DequantizeLinear]
    verdict: supported
    rules:
      - {require: "type(in0) in {i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != u8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [DynamicQuantizeLinear, OneHot, Shrink, Size, Unique]
    verdict: doubtful
    code: wrong-result
    why: The toolchain took this form, and computed it wrongly.
  - ops: [Einsum]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != i32, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != i64, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Equal, ReverseSequence]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [GRU]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: attr.linear_before_reset != 0, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: const(in3), code: input-not-constant, why: The toolchain refused this input unless it was a constant.}
  - ops: [Gemm]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: attr.transA != 1, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [GlobalLpPool]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 5, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Greater, GreaterOrEqual, LessOrEqual]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: "not same(shape(in0), [1, 4, 1, 6])", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [LSTM]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: attr.direction != "reverse", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Less]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (not const(in1) and rank(in1) == 1), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: not (rank(in1) == 4 and not const(in0)), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Loop]
    verdict: supported
    rules:
      - {require: "type(in0) in {i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [LpPool]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: attr.ceil_mode != 1, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: rank(in0) != 5, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: "not same(attr.pads, [0, 0, 1, 1])", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: attr.auto_pad != "SAME_UPPER", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [MatMul]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != i32, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != i64, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [MaxPool]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not max(attr.dilations) > 1, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: rank(in0) != 5, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: len(outputs) != 2, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Mean]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: "not same(shape(in0), shape(in1))", code: form-unsupported, why: The toolchain refused this form.}
  - ops: [Mod]
    verdict: supported
    rules:
      - {require: "type(in0) in {f32, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not (type(in0) == f32 and attr.fmod == 1), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Neg, Relu]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64, i8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [NonZero]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 0, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [PRelu]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in0) != 3, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Pad]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not min(value(in1)) < 0, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Pow, ReduceMean, ReduceProd, ReduceSum]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [QuantizeLinear]
    verdict: supported
    rules:
      - {require: "type(in0) in {f32}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: rank(in1) != 1, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: type(in2) != u8, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Range]
    verdict: supported
    rules:
      - {require: "type(in0) in {f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
  - ops: [ReduceL1, ReduceSumSquare]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not (opset in 18..29 and type(in1) == i64), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [ReduceL2]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (opset in 18..29 and type(in1) == i64), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [ReduceLogSum, ReduceLogSumExp]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64, i32, i64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: type(in0) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in0) != i64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: not (opset in 18..27 and type(in1) == i64), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [Resize]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: attr.mode != "cubic", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: rank(in0) != 5, code: rank-unsupported, why: The toolchain refused this rank.}
      - {require: not (opset in 18..18 and attr.antialias == 1), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
      - {require: not (attr.mode == "nearest" and attr.coordinate_transformation_mode == "half_pixel"), else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [RoiAlign]
    verdict: supported
    rules:
      - {require: "type(in0) in {f16, f32, f64}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: not opset in 10..15, else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
  - ops: [ScatterElements, ScatterND]
    verdict: supported
    rules:
      - {require: "type(in0) in {bool, f16, f32, f64, i32, i64, i8, u8}", else: unknown, code: type-unsupported, why: This form has not been measured.}
      - {require: attr.reduction != "add", else: doubtful, code: wrong-result, why: "The toolchain took this form, and computed it wrongly."}
