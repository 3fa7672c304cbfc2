format: 1
id: rknn
name: Rockchip RKNN (RK3588)
version: RKNN-Toolkit2 2.3.2
inherits: onnx
quantizes: true
handover: rknn
chip: rk3588
confidence: medium
about: The vendor's converter and NPU lists, and what the converter and its simulator did with test models, without calibration. Nothing was run on a device. The compiler rewrites the graph before it places it, so a node may run elsewhere than foreseen, and its optimiser may fail on groups of nodes that are not listed here. An unsupported operator can convert without an error and fail only on the device. The size limits of Transpose are not checked.
sources:
  converter: RKNN-Toolkit2 2.3.2, ONNX operator support list
  npu: RKNN compiler operator list 2.3.2
  reports: Users' logs in Rockchip's issue trackers
  measured: RKNN-Toolkit2 2.3.2, converting test models for RK3588 without calibration, and running them in its simulator
import:
  folds: shapes
  folds_refused: true
  never_folds: >-
    op == "If" or (op == "BatchNormalization" and attr.training_mode == 1)
    or (op == "Reshape" and not stored(in1) and any(consumers(out0) == "Conv"))
unlisted: {verdict: unsupported, why: "Rockchip lists this operator as unsupported. Conversion mostly finishes all the same, and the device then aborts."}
custom: {verdict: unsupported, why: A custom operator must be registered with the toolkit and implemented on the device.}
inputs:
  - {require: static(tensor), code: dynamic-shape, why: "Shapes must be static. Pin the dimensions, or give load_onnx an input_size_list."}
  - {when: static(tensor), require: size(tensor) > 0, code: size-unsupported, why: An empty input is refused., source: measured}
  - {require: is_tensor(tensor), code: type-unsupported, why: There are no sequences or optionals., source: measured}
  - {require: "type(tensor) not in {i16, u16, u32, u64, string}", code: type-unsupported, why: An input of this type is refused., source: measured}
  - {require: type(tensor) != u8, else: doubtful, code: type-unsupported, why: "Without quantization, a uint8 input mostly crashes the compiler.", source: measured}
  - {when: "type(tensor) in {f32, f16, f64}", require: rank(tensor) > 0, code: rank-unsupported, why: A floating-point scalar as an input fails the build., source: measured}
model:
  - {require: opset <= 19, code: opset-unsupported, why: The toolkit takes opsets up to 19.}
  - {require: not const(outputs), code: form-unsupported, why: A model whose outputs are all constant is refused., source: measured}
  - require: namesakes == 0
    else: doubtful
    code: wrong-result
    why: "The toolkit copies a constant “k” that several nodes read as “k_1”, “k_2” and so on. Such a name is taken here, which gives wrong values or an endless conversion."
    source: measured
operators:
  - ops: [Add, AveragePool, BatchNormalization, Clip, Concat, Conv, ConvTranspose, Div, Elu, Expand, GRU, Gather,
          GlobalAveragePool, GlobalMaxPool, HardSigmoid, HardSwish, LSTM, LayerNormalization, LeakyRelu, MatMul, Max,
          MaxPool, Min, Mul, PRelu, Pad, Pow, Relu, Reshape, Resize, Sigmoid, Slice,
          Softmax, Softplus, Split, Sub, Tanh, Tile, Transpose, Where]
    verdict: supported
  - ops: [And, ArgMax, ArgMin, Cast, Cos, Equal, Erf, Exp, Floor, GatherElements, Greater,
          GreaterOrEqual, LRN, Less, LessOrEqual, Log, LogSoftmax, MaxRoiPool, MaxUnpool, Mod, ReduceMax, ReduceMin,
          ReverseSequence, RoiAlign, ScatterND, Sin, SpaceToDepth, Upsample]
    verdict: fallback
    why: It runs on the CPU, unless the compiler fuses it into an NPU operator.
    source: npu
  - ops: [Abs, DepthToSpace, DequantizeLinear, Flatten, Gemm, InstanceNormalization, LpNormalization, Neg,
          QuantizeLinear, ReduceL2, ReduceMean, ReduceSum, Sqrt, Squeeze, Sum, ThresholdedRelu, Unsqueeze]
    verdict: supported
    source: measured
  - {ops: [MeanVarianceNormalization, Mish], verdict: fallback, why: "It runs on the CPU, unless the compiler fuses it into an NPU operator.", source: measured}
  - {ops: [Reciprocal], verdict: fallback, why: It becomes a Div on the CPU., source: measured}
  - {ops: [Dropout, Identity], verdict: folded, source: measured}
  - ops: [Constant]
    verdict: folded
    rules:
      - {require: present(attr.value), code: form-unsupported, why: "Only the attribute “value” is read, not value_int and its kin.", source: measured}
  - ops: [ConstantOfShape, EyeLike, Shape, Size]
    verdict: unknown
    why: The converter takes it, but no list says where it runs.
  - {ops: [If], verdict: doubtful, why: The converter loses constants that a branch reads from outside., source: measured}
  - ops: [Einsum, Hardmax, Not, OneHot, Round, TopK]
    verdict: unknown
    why: "Rockchip's documents conflict: the converter's list refuses it, and the compiler's list or the changelog has it."
  - ops: [EyeLike, If]
    rules:
      - {require: const(in0), code: input-not-constant, why: The first input must be constant.}
  - ops: [BatchNormalization, Expand, PRelu, Pad, QuantizeLinear, ReduceL2, ReduceMax, ReduceMean, ReduceMin,
          ReduceSum, Reshape, Resize, Slice, Split, Tile, TopK, Upsample]
    rules:
      - {require: "const(inputs[1:])", code: input-not-constant, why: Every input after the first must be a constant., source: measured}
  - ops: [BatchNormalization]
    rules:
      - {require: attr.training_mode == 0, code: attribute-unsupported, why: Training mode is refused., source: measured}
  - ops: [Abs, Add, Clip, Div, Max, Min, Mul, Neg, ReduceSum, Sub]
    rules:
      - {require: "type(in0) != i64", else: fallback, code: type-unsupported, why: Arithmetic on int64 runs on the CPU., source: measured}
  - ops: [AveragePool]
    rules:
      - require: attr.count_include_pad == 1 or (attr.pads == 0 and attr.ceil_mode == 0)
        else: fallback
        code: attribute-unsupported
        why: An average that leaves the padding out runs on the CPU.
        source: measured
  - ops: [AveragePool, MaxPool]
    rules:
      - {require: attr.strides <= 8 and attr.pads <= 7, else: fallback, code: attribute-unsupported, why: "It may leave the NPU, which pools with strides up to 8 and pads up to 7.", source: npu}
  - ops: [Cast]
    rules:
      - {when: "type(in0) in {bool, f16, f32}", require: attr.to != i32, code: type-unsupported, why: The compiler cannot cast bools or floats to int32., source: measured}
      - {when: type(in0) == u8, require: producer(in0) != "QuantizeLinear", code: wrong-result, why: A Cast of what a QuantizeLinear has made can give wrong values., source: measured}
  - ops: [Concat]
    rules:
      - when: const(in0) and const(in1) and count(const(inputs)) == len(inputs) - 1
        require: producer(inputs) != "Transpose"
        code: form-unsupported
        why: The optimiser fails when two constants come before a transposed tensor.
        source: measured
      - when: const(in0) and const(in1) and count(const(inputs)) == len(inputs) - 1 and rank(out0) >= 3
        require: 'producer(inputs) not in {"Add", "Mul", "LayerNormalization"}'
        else: doubtful
        code: form-unsupported
        why: The optimiser fails when two constants come before a transposed tensor, and it may move a Transpose here.
        source: measured
  - ops: [Conv]
    rules:
      - when: producer(in0) == "DequantizeLinear" and any(attr.strides > 7)
        require: not present(in2)
        code: form-unsupported
        why: A quantized Conv with a bias and a stride above 7 crashes the compiler.
        source: measured
      - when: (rank(in0) == 3 or any(shape(in0)[2:] == 1)) and any(producer(inputs) == "DequantizeLinear") and not stored(in1) and any(attr.strides > 7)
        require: not present(in2) and consumers(out0) == "QuantizeLinear"
        code: form-unsupported
        why: A quantized Conv with a bias and a stride above 7 crashes the compiler.
        source: measured
  - ops: [ConvTranspose]
    rules:
      - {require: "attr.strides in {1, 2, 4, 8}", else: fallback, code: attribute-unsupported, why: "With a stride other than 1, 2, 4 or 8, a part of it runs on the CPU.", source: measured}
  - ops: [Div]
    rules:
      - {require: not const(in0), else: fallback, why: Dividing a constant by a tensor runs on the CPU., source: measured}
  - ops: [Dropout]
    rules:
      - {when: opset <= 9, require: len(outputs) == 1, code: form-unsupported, why: The toolkit cannot convert this old form with a mask., source: measured}
  - ops: [Gather]
    rules:
      - {when: const(in0), require: type(in0) != u8, code: wrong-result, why: "Looking up a table of uint8 gives wrong values or crashes the compiler. A table of int8 works.", source: measured}
      # Before opset 11 each lookup wraps its own negative indices, and those nodes are merged first.
      - when: const(in0) and not const(in1)
        require: count(consumers(in1) == "Gather") == 1 and (opset >= 11 or producer(in1) != "Add")
        else: doubtful
        code: wrong-result
        why: The optimiser merges lookups that have the same indices, even if their tables differ.
        source: measured
      - {require: const(in1), else: fallback, why: Indices that are computed at run time are looked up on the CPU., source: measured}
  - ops: [GRU, LSTM]
    rules:
      - when: opset >= 14 and any(consumers(out0) == "Transpose")
        require: not present(attr.layout)
        code: attribute-unsupported
        why: "The optimiser fails on the attribute “layout”, even at its default, when it fuses the Transpose that follows."
        source: measured
  - ops: [LayerNormalization]
    rules:
      - {require: present(attr.axis) and present(attr.epsilon), code: attribute-unsupported, why: axis and epsilon must be written out., source: measured}
  - ops: [LogSoftmax]
    rules:
      - when: producer(in0) == "Transpose"
        require: attr.axis >= 0
        code: attribute-unsupported
        why: The optimiser fails on a negative axis after a Transpose.
        source: measured
  - ops: [Gemm, MatMul]
    rules:
      - {when: const(in1), require: "type(in0) not in {i32, i64}", code: type-unsupported, why: "It becomes a Conv, which takes no integers.", source: measured}
  - ops: [MatMul]
    rules:
      - {require: "shape(in0)[-1] <= 8192", else: fallback, code: size-unsupported, why: "It may leave the NPU, which takes an inner dimension up to 8192.", source: npu}
  - ops: [MaxPool]
    rules:
      - {require: rank(in0) <= 4, code: rank-unsupported, why: 3-D pooling crashes the compiler., source: measured}
  - ops: [Mul]
    rules:
      - when: type(out0) == f32 and stored(in0) and size(in0) == 1
        require: abs(value(in0)) <= 65504 or abs(value(in0)) > 3e38
        else: doubtful
        code: wrong-result
        why: This factor is infinite in float16, and turns the zeros of a mask into NaN.
        source: measured
      - when: type(out0) == f32 and stored(in1) and size(in1) == 1
        require: abs(value(in1)) <= 65504 or abs(value(in1)) > 3e38
        else: doubtful
        code: wrong-result
        why: This factor is infinite in float16, and turns the zeros of a mask into NaN.
        source: measured
  - ops: [Pad]
    rules:
      - {require: attr.mode != "wrap", else: fallback, code: attribute-unsupported, why: Wrap padding runs on the CPU., source: measured}
      - {require: value(in1) >= 0, code: attribute-unsupported, why: Negative pads are refused., source: measured}
  - ops: [Pow]
    rules:
      - {require: "size(in1) == 1 and const(in1) and value(in1) in {0, 1, 2, 3, 0.5, -0.5}", else: fallback, why: "It may leave the NPU, which takes the exponents 0, 1, 2, 3, 0.5 and -0.5.", source: npu}
  - ops: [Reshape]
    rules:
      - when: const(in0) and any(consumers(out0) == "Conv")
        require: stored(in1)
        code: input-not-constant
        why: The converter needs the shape of a Conv's weights before it folds constants.
        source: measured
  - ops: [Resize]
    rules:
      - {require: rank(in0) <= 4, code: rank-unsupported, why: Resizing a volume crashes the compiler., source: measured}
      - {require: attr.mode != "cubic", code: attribute-unsupported, why: Cubic resizing crashes the compiler., source: measured}
      - when: attr.mode == "linear" and static(in0) and static(out0)
        require: attr.coordinate_transformation_mode != "align_corners" and (shape(in0)[2:] == 1 or shape(out0)[2:] / shape(in0)[2:] in {0.5, 1, 2, 3, 4, 5, 6, 7, 8})
        else: fallback
        why: It may leave the NPU, which interpolates by whole factors up to 8 and without align_corners.
        source: measured
  - ops: [Softmax]
    rules:
      - when: static(in0) and axis(attr.axis, in0) == rank(in0) - 1
        require: shape(in0)[-1] != 1
        code: size-unsupported
        why: The compiler refuses a Softmax over a single element.
        source: measured
      - when: rank(in0) > 4 and static(in0) and axis(attr.axis, in0) == rank(in0) - 1 and count(shape(in0) > 1) > 4
        require: shape(in0)[2:-1] == shape(in0)[-2]
        code: rank-unsupported
        why: The optimiser fails to bring this Softmax down to rank 4.
        source: measured
  - ops: [Split]
    rules:
      - when: opset >= 18 and present(attr.num_outputs)
        require: shape(in0)[attr.axis] % attr.num_outputs == 0
        code: form-unsupported
        why: With num_outputs, the toolkit works out wrong sizes for parts that are not equal.
        source: measured
  - ops: [Slice]
    rules:
      - {require: 'value(in4) in {1, -1}', else: fallback, why: "It may leave the NPU, which slices with step 1.", source: npu}
  - ops: [ReduceMax, ReduceMean, ReduceMin, ReduceSum]
    rules:
      - {require: rank(out0) <= 4, else: doubtful, code: rank-unsupported, why: The CPU kernel gives results up to rank 4., source: npu}
  - ops: [ReduceMean]
    rules:
      - when: rank(in0) == 4 and rank(out0) == 2 and (axis(attr.axes, in0) >= 2 or axis(value(in1), in0) >= 2)
        require: len(consumers(out0)) == 0
        code: form-unsupported
        why: The optimiser fails on a mean over height and width that drops those axes. Keep them, and flatten afterwards.
        source: measured
  - ops: [ReduceL2]
    rules:
      - {require: size(out0) > 1, else: doubtful, code: form-unsupported, why: A norm over all axes can crash the compiler., source: measured}
  - ops: [RoiAlign]
    rules:
      - {require: 'attr.mode == "avg" and shape(in0)[0] == 1', else: doubtful, code: attribute-unsupported, why: "The CPU kernel averages, at batch 1.", source: npu}
patterns:
  - id: bounds-as-max-and-min
    match:
      - larger = Max(_, _) if len(inputs) == 2 and const(in1) and size(in1) == 1 and len(consumers(out0)) == 1
      - result = Min(larger, _) if len(inputs) == 2 and const(in1) and size(in1) == 1
    marks: [result]
    verdict: unsupported
    code: form-unsupported
    why: The optimiser fails while it turns this Max and Min into a Clip.
    source: measured
  - id: product-with-own-transpose
    match:
      - turned = Transpose(x) if attr.perm[-1] == rank(in0) - 2
      - result = MatMul(x, turned)
    marks: [result]
    verdict: unsupported
    code: form-unsupported
    why: Multiplying a tensor by its own transpose crashes the compiler.
    source: measured
  - id: own-transpose-times-tensor
    match:
      - turned = Transpose(x) if attr.perm[-1] == rank(in0) - 2
      - result = MatMul(turned, x)
    marks: [result]
    verdict: unsupported
    code: form-unsupported
    why: Multiplying a tensor by its own transpose crashes the compiler.
    source: measured
  - id: repeated-single-head
    match:
      - head = Transpose(_)
      - raised = Unsqueeze|Reshape(head)
      - repeated = Expand|Tile(raised) if rank(in0) == 5 and shape(in0)[:3] == 1 and shape(in0)[3] > 1
      - heads = Reshape(repeated)
    marks: [repeated]
    verdict: doubtful
    code: form-unsupported
    why: The optimiser can fail on a tensor that is repeated between two Transposes, and it adds one before a MatMul.
    source: measured
  - id: heads-from-one-gemm
    match:
      - product = Gemm(_)
      - biased = Add?(product)
      - tokens = Reshape(biased) if rank(out0) == 3
      - part = Split|Slice(tokens) if shape(in0)[2] == 3 * shape(out0)[2]
      - heads = Reshape(part)
      - values = Transpose(heads)
      - shares = Softmax(_) if producer(in0) != "Where"
      - mixed = MatMul(shares, values)
      - turned = Transpose(mixed)
      - result = Reshape(turned)
    marks: [product]
    verdict: unsupported
    code: form-unsupported
    why: The optimiser fails on attention whose queries, keys and values come from one Gemm.
    source: measured
  - id: linear-on-regrouped-windows
    match:
      - product = MatMul(_, _) if rank(in0) == 4 and shape(in0)[0] > 1 and const(in1) and rank(in1) == 2
      - same_product = Identity|Mul?(product) if op == "Identity" or any(size(inputs) == 1)
      - biased = Add(same_product, _) if any(const(inputs))
      - result = Reshape(biased) if rank(out0) == 4 and shape(out0)[-1] == shape(in0)[-1] and not same(shape(in0), shape(out0))
    marks: [biased]
    verdict: unsupported
    code: fusion-faulty
    why: The optimiser fails on a linear layer over a batch of windows that are then regrouped.
    source: measured
  - id: linear-on-merged-windows
    match:
      - product = MatMul(_, _) if rank(in0) == 4 and shape(in0)[0] > 1 and const(in1) and rank(in1) == 2
      - same_product = Identity|Mul?(product) if op == "Identity" or any(size(inputs) == 1)
      - biased = Add(same_product, _) if any(const(inputs))
      - kept = Reshape?(biased)
      - windows = Reshape(kept) if rank(out0) == 6
      - result = Transpose(windows) if same(attr.perm, [0, 1, 3, 2, 4, 5])
    marks: [biased]
    verdict: doubtful
    code: fusion-faulty
    why: The optimiser fails on a linear layer over a batch of windows that are then regrouped.
    source: measured
  - id: attention-with-constant-scorer
    match:
      - scores = MatMul(_, _) if rank(out0) == 4 and any(const(inputs))
      - scaled = Mul|Div?(scores)
      - masked = Add?(scaled)
      - shares = Softmax(masked)
      - result = MatMul(shares, _)
    marks: [shares]
    verdict: unsupported
    code: fusion-faulty
    why: The optimiser fails on attention whose queries, keys or values are constant.
    source: measured
  - id: attention-with-constant-values
    match:
      - scores = MatMul(_, _) if rank(out0) == 4
      - scaled = Mul|Div?(scores)
      - masked = Add?(scaled)
      - shares = Softmax(masked)
      - result = MatMul(shares, _) if const(in1)
    marks: [shares]
    verdict: unsupported
    code: fusion-faulty
    why: The optimiser fails on attention whose queries, keys or values are constant.
    source: measured
  - id: attention-with-one-key-head
    match:
      - scores = MatMul(_, _) if rank(out0) == 4 and rank(in1) == 4 and shape(in1)[1] == 1 and shape(out0)[1] > 1
      - scaled = Mul|Div?(scores)
      - masked = Add?(scaled)
      - shares = Softmax(masked)
      - result = MatMul(shares, _)
    marks: [scores]
    verdict: unsupported
    code: fusion-faulty
    why: The optimiser fails on attention that broadcasts one head of keys or values.
    source: measured
  - id: attention-with-one-value-head
    match:
      - scores = MatMul(_, _) if rank(out0) == 4
      - scaled = Mul|Div?(scores)
      - masked = Add?(scaled)
      - shares = Softmax(masked)
      - result = MatMul(shares, _) if rank(in1) == 4 and shape(in1)[1] == 1 and shape(out0)[1] > 1
    marks: [result]
    verdict: unsupported
    code: fusion-faulty
    why: The optimiser fails on attention that broadcasts one head of keys or values.
    source: measured
  - id: single-head-repeated-for-product
    match:
      - repeated = Expand|Tile(_) if not const(in0) and rank(in0) >= 4 and shape(in0)[:-2] == 1 and shape(in0)[-2] > 1 and size(out0) > size(in0)
      - heads = Reshape?(repeated)
      - turned = Transpose?(heads)
      - scaled = Mul?(turned)
      - result = MatMul(_, scaled)
    marks: [repeated]
    verdict: doubtful
    code: form-unsupported
    why: The optimiser can fail on a tensor that is repeated between two Transposes, and it adds one before a MatMul.
    source: measured
  - id: picks-from-one-part
    match:
      - part = Split|Slice(_) if rank(out0) == 4
      - picked = Gather(part, _) if const(in1) and rank(in1) == 1 and size(in1) > 1 and count(consumers(in0) == "Gather") > 1
    marks: [picked]
    verdict: doubtful
    code: fusion-faulty
    why: The optimiser fails when it merges what picks channels from the parts of one tensor.
    source: measured
  - id: rotation-of-one-third
    match:
      - part = Split|Slice(_) if rank(in0) == 4 and shape(in0)[3] == 3 * shape(out0)[3]
      - rotated = Split|Slice?(part)
      - half = Split|Slice(rotated)
      - negated = Neg(half)
      - result = Concat(negated, _)
    marks: [negated]
    verdict: unsupported
    code: fusion-faulty
    why: The optimiser fails when it merges what picks channels from the parts of one tensor.
    source: measured
  - id: output-twice
    match:
      - copy = Identity|Reshape|Transpose(_) if is_output(in0) and is_output(out0) and same(shape(in0), shape(out0)) and (op != "Transpose" or size(in0) == 1)
    marks: [copy]
    verdict: unsupported
    code: fusion-faulty
    why: Of two outputs that are the same tensor, the toolkit keeps only one.
    source: measured
  - id: repeated-between-transposes
    match:
      - before = Transpose(_)
      - repeated = Expand|Tile(before) if rank(out0) == 3
      - after = Transpose(repeated)
    marks: [repeated]
    verdict: doubtful
    code: form-unsupported
    why: The optimiser can fail on a tensor that is repeated between two Transposes, and it adds one before a MatMul.
    source: measured
  - id: repeated-by-concat
    match:
      - raised = Unsqueeze|Reshape(_)
      - repeated = Concat(raised, raised) if rank(out0) > 4
      - result = Reshape(repeated)
    marks: [repeated]
    verdict: doubtful
    code: form-unsupported
    why: The optimiser can fail on a Concat of one tensor with itself between two changes of shape.
    source: measured
  - id: softmax-of-one-written-out
    match:
      - largest = ReduceMax(x) if static(in0) and same(shape(in0), shape(out0))
      - shifted = Sub(x, largest)
      - powers = Exp(shifted)
      - total = ReduceSum(powers)
      - result = Div(powers, total)
    marks: [result]
    verdict: unsupported
    code: size-unsupported
    why: The compiler refuses a Softmax over a single element.
    source: measured
  - id: quantized-attention
    match:
      - scores = MatMul(_, _)
      - score_levels = QuantizeLinear(scores)
      - rounded = DequantizeLinear(score_levels)
      - scaled = Mul|Div?(rounded)
      - scaled_levels = QuantizeLinear?(scaled)
      - scaled_rounded = DequantizeLinear?(scaled_levels)
      - masked = Add?(scaled_rounded)
      - masked_levels = QuantizeLinear?(masked)
      - masked_rounded = DequantizeLinear?(masked_levels)
      - shares = Softmax(masked_rounded)
      - shaped_shares = Reshape|Squeeze|Unsqueeze?(shares)
      - share_levels = QuantizeLinear(shaped_shares)
      - shaped_levels = Reshape|Squeeze|Unsqueeze?(share_levels)
      - weights = DequantizeLinear(shaped_levels)
      - shaped_weights = Reshape|Squeeze|Unsqueeze?(weights)
      - result = MatMul(shaped_weights, _)
    marks: [weights]
    verdict: unsupported
    code: form-unsupported
    why: Attention whose scores are quantized both before and after the Softmax crashes the compiler.
    source: measured
  - id: quantized-product-scaled
    match:
      - product = Mul(_, _) if size(inputs) > 1 and not any(const(inputs))
      - shaped_product = Reshape|Squeeze|Unsqueeze?(product)
      - levels = QuantizeLinear(shaped_product)
      - shaped_levels = Reshape|Squeeze|Unsqueeze?(levels)
      - rounded = DequantizeLinear(shaped_levels)
      - shaped = Reshape|Squeeze|Unsqueeze?(rounded)
      - result = Mul(shaped, _) if any(size(inputs) == 1)
    marks: [rounded]
    verdict: unsupported
    code: form-unsupported
    why: A quantized product that is then multiplied by a number, as in a GELU that is written out, can crash the compiler.
    source: measured
  - id: quantized-gelu-factor
    match:
      - erf = Erf(_) if rank(out0) < 4
      - erf_levels = QuantizeLinear(erf)
      - erf_rounded = DequantizeLinear(erf_levels)
      - shifted = Add(erf_rounded, _)
      - shifted_levels = QuantizeLinear(shifted)
      - shifted_rounded = DequantizeLinear(shifted_levels)
      - scaled = Mul(shifted_rounded, _) if any(size(inputs) == 1)
      - shaped_scaled = Reshape|Squeeze|Unsqueeze?(scaled)
      - levels = QuantizeLinear(shaped_scaled)
      - shaped_levels = Reshape|Squeeze|Unsqueeze?(levels)
      - rounded = DequantizeLinear(shaped_levels)
      - shaped = Reshape|Squeeze|Unsqueeze?(rounded)
      - result = Mul(shaped, _) if not any(const(inputs))
    marks: [rounded]
    verdict: unsupported
    code: form-unsupported
    why: A quantized GELU that is written out with the input as its last factor crashes the compiler below rank 4.
    source: measured
logs:
  name: RKNN-Toolkit2
  release: ['rknn-toolkit2 version: (?<release>\d+\.\d+\.\d+)']
  recognise: ['RKNN', 'rknn', 'E load_onnx:', 'E build:']
  messages:
    - {match: 'Unkown op target', verdict: supported} # Conversions that succeed log it as an error.
    - {match: 'No lowering found for: (?<node>.*?), node type = (?<op>\w+)', stage: compile, code: operator-unsupported, why: "{op} has no implementation. The build goes on, but the device will abort.", source: reports}
    - {match: 'Unsupport CPU op: (?<op>\w+)', stage: run, code: operator-unsupported, why: "The device's runtime has no {op}.", source: reports}
    - {match: 'unsupport cpu (?<op>\w+) op, op name: \w+:(?<node>\S+)', stage: run, code: operator-unsupported, why: "This {op} fell to the CPU, where this chip has no kernel for it.", source: reports}
    - {match: 'Meet unsupported operator: (?<op>\w+)\(name="(?<node>[^"]*)"', stage: import, code: operator-unsupported, why: "The converter does not take {op}.", source: reports}
    - {match: 'The input shape .* of ''(?<tensor>[^'']+)'' is not support', stage: import, code: dynamic-shape, why: "{tensor} has a dynamic dimension. Pin it.", source: reports}
    - {match: 'The input 0 of (?<op>NonMaxSuppression|NonZero)\(''(?<name>[^'']+)''\) need to be constant', stage: import, code: operator-unsupported, why: "The size of this {op}'s result depends on the data, and the toolkit needs static shapes.", source: measured}
    - {match: 'The (?<op>\w+)\(''(?<name>[^'']+)''\) will cause the graph to be a dynamic graph', stage: import, code: operator-unsupported, why: "The toolkit refuses {op}, which it takes to make the graph dynamic.", source: measured}
    - {match: 'The shape of ''(?<tensor>[^'']+)'' is .*, it is abnormal', stage: import, code: size-unsupported, why: "{tensor} was empty when the toolkit ran the model to learn its shapes. Its size may depend on the data.", source: measured}
    - {match: 'Unrecognized attribute: layout for operator (?<op>LSTM|GRU)', stage: compile, code: attribute-unsupported, why: "The optimiser fails on the attribute “layout”, even at its default, when it fuses the Transpose that follows.", source: measured}
    - {match: 'KeyError: ''(?<op>LayerNormalization)''', near: 'get_attr', stage: compile, code: attribute-unsupported, why: axis and epsilon must be written out., source: measured}
    - {match: 'KeyError: ''(?<node>[^'']+)_2clip''', stage: compile, code: form-unsupported, why: The optimiser fails while it turns this Max and Min into a Clip., source: measured}
    - {match: 'Invalid rank for input: (?<tensor>\S+) Got: 4 Expected: 2', near: 'fold_constant', stage: compile, code: form-unsupported, why: "The optimiser fails on a mean over height and width that drops those axes. Keep them, and flatten afterwards.", source: measured}
    - {match: 'disable_rules=\[''(?<rule>\w+)''\]', stage: compile, points_to: form-unsupported, why: "The optimiser's rule {rule} failed on the nodes that the log lists above. disable_rules in rknn.config turns it off.", source: measured}
    - {match: 'Pad: unsupport pads < 0', stage: compile, points_to: attribute-unsupported, why: Negative pads are refused., source: measured}
    - {match: 'The input \d+ of (?<op>\w+)\(''(?<name>[^'']+)''\) need to be constant', stage: import, code: input-not-constant, why: "This {op} needs a constant where the model computes a value.", source: measured}
    - {match: 'Invalid input_shape = ', stage: import, points_to: dynamic-shape, why: An input has a dynamic dimension. Pin it., source: reports}
    - {match: 'Unsupport onnx opset (?<version>\d+), need <= (?<limit>\d+)', stage: load, code: opset-unsupported, require: "opset <= {limit}", why: "This toolkit takes opsets up to {limit}, and the model has {version}.", source: reports}
    - {match: 'dataconvert type -1 is unsupport', stage: run, points_to: operator-unsupported, why: "This follows from an operator that was not lowered, or from a Cast of bools or floats to int32.", source: reports}
