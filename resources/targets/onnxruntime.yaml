format: 1
id: onnxruntime
name: ONNX Runtime (CPU)
version: "1.26.0"
inherits: onnxruntime-base
confidence: high
host: false
about: The CPU kernels by opset and type. float16 counts as supported wherever float32 is, since casts are inserted. Most limits inside kernels are not covered, and a node without a kernel can pass when it is fused away.
sources:
  measured: ONNX Runtime 1.26, loading test models
source: runtime
unlisted: {verdict: unsupported, why: There is no CPU kernel for this operator.}
custom: {verdict: unsupported, why: There is no CPU kernel for this operator unless you register one.}
model:
  - {id: newest-opset, require: opset <= 26, code: opset-unsupported, why: Opsets above 26 are refused.}
operators:
  - ops: [Abs, Acos, Acosh, Add, AffineGrid, And, ArgMax, ArgMin, Asin, Asinh, Atan, Atanh, Attention, AveragePool,
          BatchNormalization, Bernoulli, BitCast, BitShift, BitwiseAnd, BitwiseNot, BitwiseOr, BitwiseXor,
          BlackmanWindow, Cast, CastLike, Ceil, Celu, CenterCropPad, Clip, Col2Im, Compress, Concat,
          ConcatFromSequence, Constant, ConstantOfShape, Conv, ConvInteger, ConvTranspose, Cos, Cosh, CumProd, CumSum,
          DFT, DeformConv, DepthToSpace, DequantizeLinear, Det, Div, Dropout, DynamicQuantizeLinear, Einsum, Elu,
          Equal, Erf, Exp, Expand, EyeLike, Flatten, Floor, GRU, Gather, GatherElements, GatherND, Gelu, Gemm,
          GlobalAveragePool, GlobalLpPool, GlobalMaxPool, Greater, GreaterOrEqual, GridSample, GroupNormalization,
          HammingWindow, HannWindow, HardSigmoid, HardSwish, Hardmax, Identity, If, InstanceNormalization, IsInf,
          IsNaN, LRN, LSTM, LayerNormalization, LeakyRelu, Less, LessOrEqual, Log, LogSoftmax, Loop, LpNormalization,
          LpPool, MatMul, MatMulInteger, Max, MaxPool, MaxRoiPool, MaxUnpool, Mean, MeanVarianceNormalization,
          MelWeightMatrix, Min, Mish, Mod, Mul, Multinomial, Neg, NegativeLogLikelihoodLoss, NonMaxSuppression,
          NonZero, Not, OneHot, Optional, OptionalGetElement, OptionalHasElement, Or, PRelu, Pad, Pow, QLinearConv,
          QLinearMatMul, QuantizeLinear, RMSNormalization, RNN, RandomNormal, RandomNormalLike, RandomUniform,
          RandomUniformLike, Range, Reciprocal, ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax,
          ReduceMean, ReduceMin, ReduceProd, ReduceSum, ReduceSumSquare, RegexFullMatch, Relu, Reshape, Resize,
          ReverseSequence, RoiAlign, RotaryEmbedding, Round, STFT, Scan, Scatter, ScatterElements, ScatterND, Selu,
          SequenceAt, SequenceConstruct, SequenceEmpty, SequenceErase, SequenceInsert, SequenceLength, SequenceMap,
          Shape, Shrink, Sigmoid, Sign, Sin, Sinh, Size, Slice, Softmax, SoftmaxCrossEntropyLoss, Softplus, Softsign,
          SpaceToDepth, Split, SplitToSequence, Sqrt, Squeeze, StringConcat, StringNormalizer, StringSplit, Sub, Sum,
          Swish, Tan, Tanh, TensorScatter, TfIdfVectorizer, ThresholdedRelu, Tile, TopK, Transpose, Trilu, Unique,
          Unsqueeze, Upsample, Where, Xor, ai.onnx.ml.ArrayFeatureExtractor, ai.onnx.ml.Binarizer, ai.onnx.ml.CastMap,
          ai.onnx.ml.CategoryMapper, ai.onnx.ml.DictVectorizer, ai.onnx.ml.FeatureVectorizer, ai.onnx.ml.Imputer,
          ai.onnx.ml.LabelEncoder, ai.onnx.ml.LinearClassifier, ai.onnx.ml.LinearRegressor, ai.onnx.ml.Normalizer,
          ai.onnx.ml.OneHotEncoder, ai.onnx.ml.SVMClassifier, ai.onnx.ml.SVMRegressor, ai.onnx.ml.Scaler,
          ai.onnx.ml.TreeEnsemble, ai.onnx.ml.TreeEnsembleClassifier, ai.onnx.ml.TreeEnsembleRegressor,
          ai.onnx.ml.ZipMap, com.microsoft.Attention, com.microsoft.AttnLSTM, com.microsoft.BeamSearch,
          com.microsoft.BiasGelu, com.microsoft.BifurcationDetector, com.microsoft.CDist,
          com.microsoft.CausalConvWithState, com.microsoft.ConvTransposeWithDynamicPads, com.microsoft.CropAndResize,
          com.microsoft.DecoderMaskedMultiHeadAttention, com.microsoft.DequantizeLinear,
          com.microsoft.DynamicQuantizeLSTM, com.microsoft.DynamicQuantizeMatMul, com.microsoft.DynamicTimeWarping,
          com.microsoft.EmbedLayerNormalization, com.microsoft.ExpandDims, com.microsoft.FastGelu,
          com.microsoft.FusedConv, com.microsoft.FusedGemm, com.microsoft.FusedMatMul,
          com.microsoft.GatherBlockQuantized, com.microsoft.GatherND, com.microsoft.Gelu, com.microsoft.GreedySearch,
          com.microsoft.GridSample, com.microsoft.GroupQueryAttention, com.microsoft.Inverse,
          com.microsoft.LinearAttention, com.microsoft.MatMulBnb4, com.microsoft.MatMulFpQ4,
          com.microsoft.MatMulInteger16, com.microsoft.MatMulIntegerToFloat, com.microsoft.MatMulNBits,
          com.microsoft.MaxpoolWithMask, com.microsoft.MoE, com.microsoft.MultiHeadAttention,
          com.microsoft.MurmurHash3, com.microsoft.NGramRepeatBlock, com.microsoft.NhwcMaxPool, com.microsoft.Pad,
          com.microsoft.QAttention, com.microsoft.QEmbedLayerNormalization, com.microsoft.QGemm,
          com.microsoft.QLinearAdd, com.microsoft.QLinearAveragePool, com.microsoft.QLinearConcat,
          com.microsoft.QLinearConv, com.microsoft.QLinearGlobalAveragePool, com.microsoft.QLinearLeakyRelu,
          com.microsoft.QLinearMul, com.microsoft.QLinearSigmoid, com.microsoft.QLinearSoftmax,
          com.microsoft.QLinearWhere, com.microsoft.QMoE, com.microsoft.QuantizeLinear, com.microsoft.QuickGelu,
          com.microsoft.Range, com.microsoft.RotaryEmbedding, com.microsoft.SampleOp, com.microsoft.Sampling,
          com.microsoft.SkipLayerNormalization, com.microsoft.SkipSimplifiedLayerNormalization,
          com.microsoft.SparseAttention, com.microsoft.SparseToDenseMatMul, com.microsoft.Tokenizer,
          com.microsoft.TransposeMatMul, com.microsoft.Trilu, com.microsoft.UnfoldTensor, com.microsoft.Unique,
          com.microsoft.WhisperBeamSearch, com.microsoft.WordConvEmbedding, com.microsoft.nchwc.AveragePool,
          com.microsoft.nchwc.Conv, com.microsoft.nchwc.GlobalAveragePool, com.microsoft.nchwc.GlobalMaxPool,
          com.microsoft.nchwc.MaxPool, com.microsoft.nchwc.ReorderInput, com.microsoft.nchwc.ReorderOutput,
          com.microsoft.nchwc.Upsample]
    verdict: supported
  - {ops: [Affine, Crop, DynamicSlice, ImageScaler, MemcpyFromHost, MemcpyToHost, ParametricSoftplus, Scale,
          ScaledTanh, SimplifiedLayerNormalization], nonstandard: true, verdict: supported}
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
  # ONNX Runtime had these before ONNX, and takes them at any opset.
  - {ops: [LayerNormalization, MeanVarianceNormalization, ThresholdedRelu], nonstandard: true}
  - ops: [LayerNormalization]
    rules:
      - {require: present(in1), why: It needs a scale.}
  - ops: [MeanVarianceNormalization]
    rules:
      - {require: opset >= 9 or not present(attr.axes), code: attribute-unsupported, why: "Before opset 9, it takes no axes."}
  - ops: [Bernoulli, GlobalLpPool, MaxRoiPool, Multinomial, RandomNormal, RandomNormalLike, RandomUniform, RandomUniformLike, RoiAlign]
    rules:
      - {require: opset < 22, code: opset-unsupported, why: There is no kernel for this operator from opset 22 on.}
  - ops: [GRU, LSTM, RNN]
    rules:
      - {require: attr.layout == 0, code: attribute-unsupported, why: The batch-first layout is refused.}
  - ops: [Cast, CastLike, DequantizeLinear, QuantizeLinear]
    rules:
      - {require: "type(inputs) != f4e2m1 and type(out0) != f4e2m1", code: type-unsupported, why: There is no CPU kernel for 4-bit floats.}
      - {require: "type(inputs) != f8e8m0 and type(out0) != f8e8m0", code: type-unsupported, why: The runtime has no float8e8m0 tensors., source: measured}
  - ops: [BitCast]
    rules:
      - {require: type(in0) != bool, code: type-unsupported, why: There is no CPU kernel for this type., source: measured}
  - ops: [Abs, Cast, Ceil, Clip, Elu, Exp, Floor, HardSigmoid, InstanceNormalization, LeakyRelu, Log, Max, Mean, Min,
          Neg, Reciprocal, Relu, Selu, Sigmoid, Sqrt, Sum, Tanh, Tile]
    rules:
      - {require: opset >= 6, code: opset-unsupported, why: The CPU kernel starts at opset 6.}
  - ops: [Add, And, AveragePool, BatchNormalization, Div, Dropout, Equal, GRU, Gemm, Greater, LSTM, Less, Mul, Or,
          PRelu, Pow, RNN, Sub, Upsample, Xor]
    rules:
      - {require: opset >= 7, code: opset-unsupported, why: The CPU kernel starts at opset 7.}
  - ops: [Concat]
    rules:
      - {require: opset >= 4, code: opset-unsupported, why: The CPU kernel starts at opset 4.}
  - ops: [GlobalLpPool, LpPool, Pad, Split]
    rules:
      - {require: opset >= 2, code: opset-unsupported, why: The CPU kernel starts at opset 2.}
  - ops: [Abs, GreaterOrEqual, LessOrEqual, Mod]
    rules:
      - {require: "type(in0) in {f32, f16, f64, i8, i16, i32, i64, u8, u16, u32, u64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Acos, Acosh, Asin, Asinh, Atan, Atanh, Attention, AveragePool, Col2Im, Conv, ConvTranspose, Cos, Cosh, Det,
          Elu, Erf, Gelu, GlobalAveragePool, GlobalLpPool, GlobalMaxPool, HardSigmoid, Hardmax, InstanceNormalization,
          LRN, LeakyRelu, LpPool, MaxRoiPool, MaxUnpool, Mean, MeanVarianceNormalization, Multinomial, PRelu,
          QuantizeLinear, RNN, RotaryEmbedding, Selu, Sinh, Softplus, Softsign, Tan, ThresholdedRelu]
    rules:
      - {require: "type(in0) in {f32, f16}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Add, Div, Mul, Sub]
    rules:
      - {when: opset <= 13, require: "type(in0) in {f32, f16, f64, i32, i64, u32, u64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Add, Div, Mul, Sub]
    rules:
      - {when: opset >= 14, require: "type(in0) in {f32, f16, f64, i8, i16, i32, i64, u8, u16, u32, u64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [AffineGrid, BatchNormalization, Ceil, DFT, DeformConv, Dropout, Exp, Floor, GRU, Gemm, LSTM,
          LayerNormalization, Log, LogSoftmax, LpNormalization, RMSNormalization, Reciprocal, RoiAlign, Round, STFT,
          Sigmoid, Sin, Softmax, SpaceToDepth, Sqrt, Sum, Tanh]
    rules:
      - {require: "type(in0) in {f32, f16, f64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [ArgMax, ArgMin]
    rules:
      - {require: "type(in0) in {f32, f16, f64, i8, i32, i64, u8}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [BitShift]
    rules:
      - {require: "type(in0) in {u8, u32, u64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Clip]
    rules:
      - {when: opset <= 11, require: "type(in0) in {f32, f16}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Clip, Max, Min]
    rules:
      - {when: opset >= 12, require: "type(in0) in {f32, f16, f64, i8, i32, i64, u8, u32, u64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [CumProd]
    rules:
      - {require: "type(in0) in {f32, f16, f64, i32, i64, u32, u64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [CumSum, Einsum, ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMean, ReduceProd, ReduceSum,
          ReduceSumSquare]
    rules:
      - {require: "type(in0) in {f32, f16, f64, i32, i64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [DepthToSpace, Pad, TopK]
    rules:
      - {when: opset <= 10, require: "type(in0) in {f32, f16, f64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [DepthToSpace]
    rules:
      - {when: opset >= 11, require: "type(in0) in {f32, f16, f64, u8}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Equal]
    rules:
      - {when: opset <= 10, require: "type(in0) in {f32, f16, f64, i32, i64, bool}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Equal]
    rules:
      - {when: opset >= 19, require: "type(in0) in {f32, f16, f64, i8, i16, i32, i64, u8, u16, u32, u64, bool, string}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Equal]
    rules:
      - {when: opset in 11..18, require: "type(in0) in {f32, f16, f64, i8, i16, i32, i64, u8, u16, u32, u64, bool}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Expand, Size, Tile]
    rules:
      - {require: "type(in0) in {f32, f16, f64, i8, i16, i32, i64, u8, u16, u32, u64, bool, string}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [EyeLike]
    rules:
      - {require: "type(in0) in {f32, f16, f64, i32, i64, u64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Greater, Less, MatMul]
    rules:
      - {when: opset <= 8, require: "type(in0) in {f32, f16, f64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Greater, Less]
    rules:
      - {when: opset >= 9, require: "type(in0) in {f32, f16, f64, i8, i16, i32, i64, u8, u16, u32, u64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [GridSample]
    rules:
      - {when: opset <= 19, require: "type(in0) in {f32, f16}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [GridSample]
    rules:
      - {when: opset >= 20, require: "type(in0) in {f32, f16, f64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [MatMul]
    rules:
      - {when: opset >= 9, require: "type(in0) in {f32, f16, f64, i32, i64, u32, u64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Max, MaxPool, Min]
    rules:
      - {when: opset <= 7, require: "type(in0) in {f32, f16}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Max, MaxPool, Min]
    rules:
      - {when: opset in 8..11, require: "type(in0) in {f32, f16, f64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [MaxPool]
    rules:
      - {when: opset >= 12, require: "type(in0) in {f32, f16, f64, i8, u8}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Neg]
    rules:
      - {require: "type(in0) in {f32, f16, f64, i8, i16, i32, i64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [NonZero]
    rules:
      - {require: "type(in0) in {f32, f16, i32, i64, u8, bool}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [OneHot]
    rules:
      - {require: "type(in0) in {f32, f16, i32, i64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Pad]
    rules:
      - {when: opset >= 13, require: "type(in0) in {f32, f16, f64, i8, i32, i64, u8, u32, u64, bool}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Pad]
    rules:
      - {when: opset in 11..12, require: "type(in0) in {f32, f16, f64, i8, i32, i64, u8, u32, u64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Pow]
    rules:
      - {when: opset <= 11, require: "type(in0) in {f32, f16, f64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Pow]
    rules:
      - {when: opset >= 12, require: "type(inputs) in {f32, f16, f64, i32, i64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [QLinearMatMul]
    rules:
      - {require: "type(in0) in {i8, u8}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Range]
    rules:
      - {require: "type(in0) in {f32, f16, f64, i16, i32, i64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [ReduceMax, ReduceMin]
    rules:
      - {when: opset <= 11, require: "type(in0) in {f32, f16, f64, i32, i64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [ReduceMax, ReduceMin]
    rules:
      - {when: opset >= 20, require: "type(in0) in {f32, f16, f64, i8, i32, i64, u8, bool}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [ReduceMax, ReduceMin]
    rules:
      - {when: opset in 12..19, require: "type(in0) in {f32, f16, f64, i8, i32, i64, u8}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Relu]
    rules:
      - {when: opset <= 13, require: "type(in0) in {f32, f16, f64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Relu]
    rules:
      - {when: opset >= 14, require: "type(in0) in {f32, f16, f64, i8, i32}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Resize, Upsample]
    rules:
      - {require: "type(in0) in {f32, f16, i8, i32, u8}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Scan]
    rules:
      - {when: opset <= 8, require: "type(in0) in {i64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [SplitToSequence]
    rules:
      - {require: "type(in0) in {f32, f16, f64, i32, i64, bool, string}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [TopK]
    rules:
      - {when: opset >= 11, require: "type(in0) in {f32, f16, f64, i8, i16, i32, i64, u8}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Trilu]
    rules:
      - {require: "type(in0) in {f32, f16, f64, i64, bool}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Unique]
    rules:
      - {require: "type(in0) in {f32, f16, f64, i8, i64, string}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Where]
    rules:
      - {require: "type(in1) in {f32, f16, f64, i32, i64, u8, string}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [If]
    rules:
      - {require: not computable(in0), else: doubtful, code: wrong-result, why: "The optimizer inlines an If whose condition is constant, which can change the results or fail where a branch passes a constant on.", source: measured}
patterns:
  - id: zeros-padded-into-max-pool
    match:
      - >-
        padded = Pad(_) if attr.mode == "constant" and computable(in1) and (not present(in2) or zero(in2))
        and value(in1) >= 0 and any(value(in1) > 0) and value(in1)[:2] == 0
        and producer(in0) not in {"Abs", "Exp", "HardSigmoid", "Relu", "Sigmoid", "Softmax", "Softplus"}
        and len(consumers(out0)) == 1
      - cast = Cast?(padded)
      - pool = MaxPool(cast)
    marks: [padded]
    verdict: unsupported
    code: wrong-result
    why: The optimizer merges this Pad into the MaxPool, which ignores its padding, so the result is wrong wherever a border is negative.
    source: measured
