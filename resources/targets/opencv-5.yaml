format: 1
id: opencv-5
name: OpenCV 5 DNN
version: "5.1"
inherits: opencv-base
confidence: high
about: The ONNX importer of OpenCV 5 with its own engine on the CPU. A model that it cannot import still loads, and fails in setInput() or forward(). No rule can see that NonMaxSuppression drops scores of 0 and below even without a threshold, or that Softplus and LogSoftmax overflow near 88. Builds that hand the model to ONNX Runtime are not covered.
sources:
  measured: OpenCV 5.1, running test models and comparing their values
  source: OpenCV 5.1, ONNX importer and layers
import:
  folds: shapes
  functions: custom
  never_folds: op == "Conv" or (op == "BatchNormalization" and attr.training_mode == 1) or (op == "DequantizeLinear" and type(in0) == i32 and any(consumers(out0) == "Gemm"))
nodes:
  - {when: 'depth > 0 and op in {"Gather", "Unsqueeze"} and any(rank(inputs) == 0)', require: not any(is_counter(inputs)), code: rank-unsupported, why: &counter "A Loop counts its turns in a vector, so the result gets one axis too many."}
  - {when: 'depth > 0 and op in {"Add", "Cast", "Div", "Identity", "Mod", "Mul", "Sub"} and rank(out0) == 0', require: not any(is_counter(inputs)), else: doubtful, code: rank-unsupported, why: *counter}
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
  - ops: [Attention, RotaryEmbedding]
    rules:
      - {require: "not any(computable(inputs[:3]))", code: form-unsupported, why: None of the first three inputs may be a constant.}
  - ops: [AveragePool]
    rules:
      - when: attr.auto_pad in {"SAME_LOWER", "SAME_UPPER"} or any(attr.pads > 0)
        require: attr.count_include_pad == 1 or exporter != "pytorch"
        code: wrong-result
        why: The padding always counts if the model comes from PyTorch.
  - ops: [Clip]
    rules:
      - {when: computable(in1) and computable(in2), require: value(in1) <= value(in2), code: form-unsupported, why: The lower bound must not be above the upper.}
  - ops: [Conv]
    rules:
      - {require: not computable(inputs), code: form-unsupported, why: The importer fails to fold this operator.}
  - ops: [Einsum]
    rules:
      - {require: 'len(inputs) == 1 or matches(attr.equation, "->")', code: attribute-unsupported, why: The equation must name the axes of the result.}
      - {require: 'not matches(attr.equation, "[A-Z]")', code: attribute-unsupported, why: The axes must be named by lower-case letters.}
  - ops: [Equal]
    rules:
      - {require: type(in0) != bool, code: type-unsupported, why: It cannot compare bool tensors.}
  - ops: [GatherElements]
    rules:
      - when: static(inputs)
        require: count(shape(in0) != shape(in1)) == count(shape(in0)[attr.axis] != shape(in1)[attr.axis])
        code: form-unsupported
        why: The indices must be as large as the data on all other axes.
  - ops: [GatherND]
    rules:
      - {when: computable(in1) and size(in1) <= 64, require: value(in1) >= 0, code: wrong-result, why: Negative indices give wrong values.}
      - {require: rank(out0) > 0, code: rank-unsupported, why: The result must not be a scalar.}
  - ops: [GroupNormalization]
    rules:
      - {require: "size(in1) == shape(in0)[1]", code: form-unsupported, why: It needs a scale and bias for each channel.}
  - ops: [GroupNormalization, InstanceNormalization]
    rules:
      - {when: rank(in0) != 4, require: 'producer(in0) not in {"Conv", "ConvTranspose"}', code: rank-unsupported, why: &images "After a convolution or pooling, it works only on images."}
      - {when: rank(in0) != 4, require: 'producer(in0) in {"", "Conv", "ConvTranspose", "Reshape", "Transpose"}', else: doubtful, code: rank-unsupported, why: *images}
  - ops: [LayerNormalization]
    rules:
      - {require: "size(in1) == product(shape(in0)[attr.axis:])", code: form-unsupported, why: The scale is not broadcast.}
  - ops: [LSTM]
    rules:
      - {require: "not present(in4) or (computable(in4) and value(in4) == shape(in0)[attr.layout])", code: wrong-result, why: Sequences that end early give wrong values.}
  - ops: [MaxPool]
    rules:
      - {when: present(out1), require: rank(in0) == 4, code: rank-unsupported, why: Only the 2-D form gives indices.}
  - ops: [Pad]
    rules:
      - {require: rank(in0) <= 5, code: rank-unsupported, why: It takes rank 5 at most.}
  - ops: [PRelu]
    rules:
      - when: producer(in0) == "Conv" and const(in1) and size(in1) > 1
        require: rank(in1) >= rank(in0) - 1 and shape(in1)[1 - rank(in0)] == size(in1)
        else: doubtful
        code: wrong-result
        why: After a Conv, the slopes are taken to be one for each channel.
  - ops: [ReduceMean]
    rules:
      - {require: "type(in0) not in {i32, i64}", code: wrong-result, why: The mean of integers is rounded in place of being cut off.}
  - ops: [Relu]
    rules:
      - {require: type(in0) != i32, code: type-unsupported, why: It does not take int32.}
  - ops: [com.microsoft.QLinearAdd, com.microsoft.QLinearMul]
    rules:
      - {when: size(in0) == size(out0), require: rank(in0) >= rank(in3), code: form-unsupported, why: &first-rank "On quantized tensors, the result gets the shape of the first operand, whose rank is too low."}
  - ops: [com.microsoft.QGemm]
    rules:
      - {require: zero(in6), else: doubtful, code: wrong-result, why: A bias gives wrong values.}
  - ops: [NonMaxSuppression]
    rules:
      - {when: computable(in4), require: value(in4) >= 0, code: form-unsupported, why: A negative score threshold fails the run.}
  - ops: [Resize]
    rules:
      - require: rank(in0) == 4 and (not computable(inputs[1:]) or (not present(attr.axes) and same(shape(in0)[:2], shape(out0)[:2])))
        code: rank-unsupported
        why: "Only the height and width of an image are resized, with scales or sizes for all four axes."
      - {require: present(attr.mode), code: attribute-unsupported, why: mode must be written out.}
  - ops: [Scatter, ScatterElements]
    rules:
      - {when: opset >= 11, require: attr.axis >= 0, code: attribute-unsupported, why: A negative axis fails.}
      - {when: static(inputs), require: shape(in1) <= shape(in0), code: size-unsupported, why: The indices must not be larger than the data on any axis.}
patterns:
  - match: [y = NonMaxSuppression(_)]
    verdict: doubtful
    code: wrong-result
    why: Boxes without area, as clipping to the image leaves them, suppress each other wherever they are.
  - match: [empty = Or(_), boxes = Where(empty), y = NonMaxSuppression(boxes)]
    marks: [y]
    verdict: supported
  # The engine fuses the Reshapes of PyTorch's GroupNorm away.
  - match: [grouped = Reshape(_) if rank(in0) != 4 and not is_input(in0), y = InstanceNormalization(grouped) if rank(in0) != 4]
    marks: [y]
    verdict: doubtful
    code: rank-unsupported
    why: *images
  - match: [conv = Conv(_) if rank(in0) != 4, grouped = Reshape(conv), y = InstanceNormalization(grouped) if rank(in0) != 4]
    marks: [y]
    verdict: unsupported
    code: rank-unsupported
    why: *images
  - match:
      - bias = DequantizeLinear(_) if computable(out0)
      - rows = DequantizeLinear(_)
      - weights = DequantizeLinear(_) if type(in0) == i8 and zero(in2)
      - product = Gemm(rows, weights, bias)
      - y = QuantizeLinear(product)
    marks: [bias]
    verdict: unsupported
    code: form-unsupported
    why: The importer fails to fuse a quantized Gemm unless its bias is stored as floats.
  - match:
      - product = MatMul(_, _) if stored(in1) and not stored(in0)
      - y = Add(product, _) if (stored(in0) and rank(in0) > 2 and size(in0) == shape(in0)[-1]) or (stored(in1) and rank(in1) > 2 and size(in1) == shape(in1)[-1])
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: The importer takes the constant for the bias of a Gemm, which fails above rank 2.
  - match:
      - product = MatMul(_, _) if stored(in1) and not stored(in0)
      - y = Add(product, _) if (stored(in0) and size(in0) == shape(in1)[-1] and size(in0) != shape(in0)[-1]) or (stored(in1) and size(in1) == shape(in0)[-1] and size(in1) != shape(in1)[-1])
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: The importer takes the constant for a bias along the last axis, since it has as many elements.

  # A Conv takes a sum over if its result is the operand that is computed last.
  - match:
      - conv = Conv(_, _) if const(in1) and len(consumers(out0)) == 1
      - normal = BatchNormalization?(conv)
      - scaled = Mul?(normal, _) if any(const(inputs))
      - shifted = Add?(scaled, _) if any(const(inputs))
      - >-
        y = Add(shifted, _) if (rank(in0) != rank(in1) or any((shape(in0) == 1) != (shape(in1) == 1)))
        and not any(const(inputs)) and not any(is_input(inputs))
        and ((producer(in0) in {"Add", "BatchNormalization", "Mul"} and position(in0) > position(in1))
        or (producer(in1) in {"Add", "BatchNormalization", "Mul"} and position(in1) > position(in0)))
    marks: [y]
    verdict: doubtful
    code: fusion-faulty
    why: &residual The engine fuses the sum into the Conv before it, which cannot broadcast.
  - match:
      - >-
        y = Add|Sum(_, _) if len(inputs) == 2 and (rank(in0) != rank(in1) or any((shape(in0) == 1) != (shape(in1) == 1)))
        and not any(const(inputs)) and not any(is_input(inputs))
        and ((producer(in0) == "Conv" and len(consumers(in0)) == 1 and position(in0) > position(in1))
        or (producer(in1) == "Conv" and len(consumers(in1)) == 1 and position(in1) > position(in0)))
    verdict: unsupported
    code: fusion-faulty
    why: *residual

  # The fusions of quantized nodes.
  - match:
      - y = MaxPool(_) if type(in0) == f32 and not any(consumers(out0)[:1] == "QuantizeLinear") and any(producer(lineage(in0)) == "QuantizeLinear")
    verdict: unsupported
    code: fusion-faulty
    why: Anywhere behind a QuantizeLinear, the engine takes the input of a MaxPool for 8-bit integers, unless its result is quantized.
  - match:
      - &first first = DequantizeLinear(_) if type(in0) in {i8, u8} and present(in2) and len(consumers(out0)) == 1
      - &second second = DequantizeLinear(_) if type(in0) in {i8, u8} and present(in2) and len(consumers(out0)) == 1
      - y = Sub|Div|Max|Min|Mod|Pow(first, second) if len(consumers(out0)) == 1
      - active = Relu?(y)
      - &levels levels = QuantizeLinear(active) if type(out0) in {i8, u8} and present(in2)
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: &summed Between quantized tensors, the engine computes a sum in place of this operator.
  - match:
      - *first
      - second = DequantizeLinear(_) if type(in0) == i8 and stored(in0) and rank(in0) == 2 and zero(in2)
      - product = MatMul(first, second)
      - active = Sub|Div|Max|Min(product, _) if stored(in1) and size(in1) == shape(in0)[-1]
      - *levels
    marks: [active]
    verdict: unsupported
    code: fusion-faulty
    why: *summed
  - match:
      - *first
      - *second
      - y = Add|Mul(first, second) if type(lineage(in0)[1]) != type(lineage(in1)[1])
      - active = Relu?(y)
      - *levels
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: The engine fails to fuse an int8 operand with a uint8 one.
  - match:
      - *first
      - *second
      - y = Add|Mul(first, second) if rank(in0) < rank(in1) and size(in0) == size(out0)
      - active = Relu?(y)
      - *levels
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: *first-rank
  - match:
      - operand = DequantizeLinear(_)
      - result = Conv|Add|Mul(operand, _) if producer(in1) == "DequantizeLinear" and producer(in0) == "DequantizeLinear"
      - stored = QuantizeLinear(result) if len(consumers(out0)) == 1
      - real = DequantizeLinear(stored) if len(consumers(out0)) == 1
      - active = Sigmoid(real) if len(consumers(out0)) == 1
      - *levels
    marks: [active]
    verdict: doubtful
    code: fusion-faulty
    why: &sigmoid The engine fuses a quantized Sigmoid into the node before it with the wrong zero point, which shifts its values.
  - match:
      - &integers stored = QLinearConv|com.microsoft.QLinearAdd|com.microsoft.QLinearMul(_) if len(consumers(out0)) == 1
      - active = com.microsoft.QLinearSigmoid(stored)
    marks: [active]
    verdict: doubtful
    code: wrong-result
    why: *sigmoid
  - match:
      - *integers
      - real = DequantizeLinear(stored) if len(consumers(out0)) == 1
      - active = Sigmoid(real) if len(consumers(out0)) == 1
      - *levels
    marks: [active]
    verdict: doubtful
    code: fusion-faulty
    why: *sigmoid

  # Self-attention. Each spelling has one pattern for all that the engine fuses, and then one for what it gets right.
  # With the scale on queries and keys:
  - match:
      - &q1 q1 = MatMul(x, _) if const(in1)
      - &q2 q2 = Add?(q1, _) if any(const(inputs))
      - &q3 q3 = Reshape(q2) if rank(out0) == 4
      - &q q = Transpose(q3)
      - &k1 k1 = MatMul(x, _) if const(in1)
      - &k2 k2 = Add?(k1, _) if any(const(inputs))
      - &k3 k3 = Reshape(k2)
      - &k k = Transpose(k3) if same(attr.perm, [0, 2, 3, 1]) and len(consumers(out0)) == 1
      - &v1 v1 = MatMul(x, _) if const(in1)
      - &v2 v2 = Add?(v1, _) if any(const(inputs))
      - &v3 v3 = Reshape(v2)
      - &v v = Transpose(v3) if len(consumers(out0)) == 1
      - &qs qs = Mul(q, _) if any(size(inputs) == 1)
      - &ks ks = Mul(k, _) if any(size(inputs) == 1)
      - &scaledscores scores = MatMul(qs, ks)
      - &weights weights = Softmax(scores) if len(consumers(out0)) == 1
      - &mixed mixed = MatMul(weights, v)
      - &turned turned = Transpose(mixed)
      - &merged y = Reshape(turned)
    marks: [weights]
    verdict: unsupported
    code: fusion-faulty
    why: &attention The engine takes this for plain self-attention on [batch, tokens, channels], with a stated number of heads and a mask that is computed beforehand.
  - match:
      - *q1
      - *q2
      - &plainq3 q3 = Reshape(q2) if rank(in0) == 3 and (not static(in0) or same(shape(in0)[:2], shape(out0)[:2])) and (not stored(in1) or value(in1)[2] > 0)
      - *q
      - *k1
      - *k2
      - *k3
      - *k
      - *v1
      - *v2
      - *v3
      - *v
      - *qs
      - *ks
      - *scaledscores
      - &plainweights weights = Softmax(scores) if axis(attr.axis, in0) == rank(in0) - 1
      - *mixed
      - &plainturned turned = Transpose(mixed) if same(attr.perm, [0, 2, 1, 3])
      - &plainmerged y = Reshape(turned) if (not is_output(out0) and consumers(out0) == "Reshape") or (rank(out0) == 3 and (not static(out0) or same(shape(in0)[:2], shape(out0)[:2])))
    marks: [weights]
    verdict: supported
  # With the scores divided:
  - match: [*q1, *q2, *q3, *q, *k1, *k2, *k3, *k, *v1, *v2, *v3, *v,
            &raw "raw = MatMul(q, k)",
            &divided "divided = Div(raw, _) if const(in1) and size(in1) == 1",
            "scores = Add?(divided, _)",
            *weights, *mixed, *turned, *merged]
    marks: [weights]
    verdict: unsupported
    code: fusion-faulty
    why: *attention
  - match: [*q1, *q2, *plainq3, *q, *k1, *k2, *k3, *k, *v1, *v2, *v3, *v, *raw, *divided,
            'scores = Add?(divided, _) if producer(in0) == "Div" and (const(in1) or position(in1) < position(lineage(in0)[4]))',
            *plainweights, *mixed, *plainturned, *plainmerged]
    marks: [weights]
    verdict: supported
  # With one projection for all three:
  - match:
      - *q1
      - *q2
      - q3 = Reshape(q2) if rank(out0) == 5 and (not stored(in1) or value(in1)[2:] > 0)
      - &parts parts = Transpose(q3)
      - &partq q = Gather(parts, _) if value(in1) == 0
      - &partk k3 = Gather(parts, _) if value(in1) == 1
      - &partv v = Gather(parts, _) if value(in1) == 2
      - &partkt k = Transpose(k3)
      - *qs
      - &partscores scores = MatMul(qs, k)
      - *weights
      - *mixed
      - *turned
      - *merged
    marks: [weights]
    verdict: unsupported
    code: fusion-faulty
    why: *attention
  - match: [*q1, *q2, "q3 = Reshape(q2) if rank(in0) == 3 and (not static(in0) or same(shape(in0)[:2], shape(out0)[:2]))",
            *parts, *partq, *partk, *partv, *partkt, *qs, *partscores, *plainweights, *mixed, *plainturned, *plainmerged]
    marks: [weights]
    verdict: supported
logs:
  name: OpenCV DNN
  recognise: ['OpenCV\(5\.', 'onnx_importer2\.cpp', 'net_impl2\.cpp']
  messages:
    - match: 'cannot be loaded by the DNN engine\. Unsupported operations:'
      stage: import
      points_to: operator-unsupported
      why: The importer has no layer for the operators that the next lines list.
    - {match: "DNN/ONNX: unknown input '(?<tensor>[^']+)' of node", stage: import, code: node-order, why: "No earlier node produces {tensor}."}
    - {match: "occurred when processing node '(?<name>[^']+)' \\((?<op>\\w+)\\)", stage: import, why: "The importer stopped at this {op}."}
    - {match: 'cannot be loaded by the DNN engine\.', stage: import, why: "The importer refused a node. Set OPENCV_LOG_LEVEL=INFO to learn which.", wrapper: true}
    - {match: 'InstanceNorm: only 5D block layout is supported', stage: run, points_to: rank-unsupported, why: *images}
    - {match: 'mlasIm2colEnabled\(\) in function', stage: import, points_to: form-unsupported, why: "All inputs of a Conv are constant, and the importer cannot compute it. Fold it."}
    - {match: 'bufidx >= 0 in function .argTensor', stage: import, points_to: form-unsupported, why: "The importer reads a computed tensor as a constant, as it does the quantized bias of a Gemm."}
    - {match: 'pool2_int8_layer\.cpp.*inptype == CV_8SC1', stage: run, points_to: fusion-faulty, why: The engine has taken the input of a MaxPool for 8-bit integers.}
    - {match: 'residual added after convolution must have the same shape', stage: run, points_to: fusion-faulty, why: *residual}
    - {match: 'DNN/Attention: mask must be float32', stage: run, points_to: fusion-faulty, why: *attention}
