format: 1
id: opencv-5
name: OpenCV 5 DNN
version: "5.1"
inherits: onnx
confidence: high
about: The ONNX importer of OpenCV 5 with its own engine on the CPU. A model that it cannot import still loads, and fails in setInput() or forward(). Builds that hand the model to ONNX Runtime are not covered.
sources:
  measured: OpenCV 5.1, running test models and comparing their values
  source: OpenCV 5.1, ONNX importer and layers
import:
  folds: constants
  functions: custom
unlisted: {verdict: unsupported, why: The importer cannot create a layer for this operator.}
custom: {verdict: unsupported, why: The importer cannot create a layer for this operator unless you register one.}
inputs:
  - {require: is_tensor(tensor), code: type-unsupported, why: There are no sequences or optionals.}
operators:
  - ops: [Abs, Acos, Acosh, Add, AffineGrid, And, ArgMax, ArgMin, Asin, Asinh, Atan, Atanh, Attention, AveragePool,
          BatchNormalization, BitCast, BitShift, BitwiseAnd, BitwiseNot, BitwiseOr, BitwiseXor, BlackmanWindow, Cast,
          CastLike, CausalConvWithState, Ceil, Celu, CenterCropPad, Clip, Compress, Concat, Constant, ConstantOfShape,
          Conv, ConvInteger, ConvTranspose, Cos, Cosh, CumProd, CumSum, DFT, DepthToSpace, DequantizeLinear, Det, Div,
          Dropout, DynamicQuantizeLinear, Einsum, Elu, Equal, Erf, Exp, Expand, EyeLike, Flatten, Floor, GRU, Gather,
          GatherElements, GatherND, Gelu, Gemm, GlobalAveragePool, GlobalMaxPool, Greater, GreaterOrEqual, GridSample,
          GroupNormalization, HammingWindow, HannWindow, HardSigmoid, HardSwish, Hardmax, Identity, If, ImageDecoder,
          InstanceNormalization, IsInf, IsNaN, LRN, LSTM, LayerNormalization, LeakyRelu, Less, LessOrEqual,
          LinearAttention, Log, LogSoftmax, Loop, LpNormalization, LpPool, MatMul, MatMulInteger, Max, MaxPool,
          MaxUnpool, Mean, Min, Mish, Mod, Mul, Neg, NegativeLogLikelihoodLoss, NonMaxSuppression, NonZero, Not, OneHot,
          Or, PRelu, Pad, Pow, QLinearConv, QLinearMatMul, QuantizeLinear, RMSNormalization, RNN, RandomNormalLike,
          Range, Reciprocal, ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin,
          ReduceProd, ReduceSum, ReduceSumSquare, Relu, Reshape, Resize, RoiAlign, RotaryEmbedding, Round, Scan, Scatter,
          ScatterElements, ScatterND, Selu, Shape, Shrink, Sigmoid, Sign, Sin, Sinh, Size, Slice, Softmax,
          SoftmaxCrossEntropyLoss, Softplus, Softsign, SpaceToDepth, Split, Sqrt, Squeeze, Sub, Sum, Swish, Tan, Tanh,
          ThresholdedRelu, Tile, TopK, Transpose, Trilu, Unique, Unsqueeze, Upsample, Where, Xor,
          ai.onnx.preview.FlexAttention, com.microsoft.Attention, com.microsoft.GroupQueryAttention,
          com.microsoft.MatMulNBits, com.microsoft.MultiHeadAttention, com.microsoft.QGemm, com.microsoft.QLinearAdd,
          com.microsoft.QLinearAveragePool, com.microsoft.QLinearConcat, com.microsoft.QLinearGlobalAveragePool,
          com.microsoft.QLinearLeakyRelu, com.microsoft.QLinearMul, com.microsoft.QLinearSigmoid,
          com.microsoft.QLinearSoftmax, com.microsoft.SkipSimplifiedLayerNormalization]
    verdict: supported
  - ops: [ConstantFill, DetectionOutput, GeluApproximation, ImageScaler, SimplifiedLayerNormalization]
    nonstandard: true
    verdict: supported
    source: source
  - ops: [BatchNormalization]
    rules:
      - {require: attr.training_mode == 0, code: attribute-unsupported, why: Training mode fails the run.}
  - ops: [MaxUnpool]
    rules:
      - {require: not present(in2), code: form-unsupported, why: An output_shape fails the run.}
logs:
  recognise: ['OpenCV\(5\.', 'onnx_importer2\.cpp', 'net_impl2\.cpp']
