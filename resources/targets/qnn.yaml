format: 1
id: qnn
name: Qualcomm QNN (HTP)
version: QNN execution provider 2.7.0 with ONNX Runtime 1.32
inherits: onnxruntime-base
quantizes: true
handover: qnn
confidence: medium
about: Measured with the HTP back end for Snapdragon 8 Gen 3, without a device; limits of size and memory are not covered, nor are the rounding of float16 and negative indices that are computed at run time, which the HTP gets wrong. A declined node runs on the CPU provider, as do by design the QuantizeLinear of an input and the DequantizeLinear of an output. The SDK's qnn-onnx-converter is another toolchain.
sources:
  measured: onnxruntime-qnn 2.7.0, placement and float16 results of ONNX's backend tests and small models on the HTP for x86-64
  builders: ONNX Runtime 1.24.1, operator builders of the QNN execution provider
  manual: ONNX Runtime's manual for the QNN execution provider
# What follows an If has its shapes too late for the provider, even if the condition is constant.
import: {folds: shapes, never_folds: op == "If" or (op == "DequantizeLinear" and present(attr.block_size) and attr.block_size > 0)}
unlisted: {verdict: fallback, why: "The provider has no builder for it, so it runs on the CPU."}
custom: {verdict: unknown, why: "The provider has no builder for it. It runs on the CPU if ONNX Runtime has a kernel, which the target onnxruntime tells."}
model:
  - {id: newest-opset, require: opset <= 28, code: opset-unsupported, why: Opsets above 28 are refused.}
inputs:
  - {require: 'type(tensor) not in {f32, f16} or any(consumers(tensor) == "QuantizeLinear")', else: doubtful, code: not-quantized, why: "The HTP is meant for quantized (QDQ) models; a float model runs as float16 at best.", source: manual}
initializers:
  - when: type(tensor) == i32 and size(tensor) > 1 and count(consumers(tensor) == "DequantizeLinear") > 1
    require: zero(tensor)
    else: doubtful
    code: wrong-result
    why: A bias that is dequantized in several places gets the same scale in all of them.
nodes:
  - {when: not fallback, require: static(inputs) and static(outputs), else: fallback, code: dynamic-shape, why: A node with any dynamic dimension runs on the CPU.}
  - when: not fallback and op not in {"Concat", "Resize", "Slice"}
    require: not any((size(inputs) == 0) * (1 - const(inputs)))
    code: size-unsupported
    why: A node that reads an empty tensor is taken, and then the graph cannot be composed.
  - {when: not fallback, require: size(outputs) > 0, else: fallback, code: size-unsupported, why: The HTP makes no empty tensors.}
  # The provider joins Reshape, Transpose and Reshape into a Transpose without the leading 1.
  - when: not fallback and op not in {"Dropout", "Identity"}
    require: >-
      (rank(inputs) <= 5 and rank(outputs) <= 5)
      or (op == "Reshape" and rank(out0) == 6 and shape(out0)[0] == 1 and same(consumers(out0), ["Transpose"]))
      or (op == "Transpose" and rank(in0) == 6 and shape(in0)[0] == 1 and attr.perm[0] == 0 and producer(in0) == "Reshape" and same(consumers(out0), ["Reshape"]))
      or (op == "Reshape" and rank(in0) == 6 and shape(in0)[0] == 1 and producer(in0) == "Transpose")
    else: fallback
    code: rank-unsupported
    why: Tensors have at most 5 dimensions.
  - when: not fallback and op not in {"ConvInteger", "DequantizeLinear", "Dropout", "DynamicQuantizeLinear", "Identity", "MatMulInteger", "QuantizeLinear"}
    require: >-
      [type(in0), type(out0)] not in {f64, i8}
      and (type(in0) != u8 or op in {"Cast", "Flatten", "Reshape", "ScatterElements", "Slice", "Squeeze", "Unsqueeze"})
    else: fallback
    code: type-unsupported
    why: The HTP takes no float64, and hardly any 8-bit integers but those of QuantizeLinear and DequantizeLinear.
operators:
  - ops: [Abs, Add, And, ArgMax, ArgMin, Atan, AveragePool, BatchNormalization, Cast, Ceil, Clip, Concat, Conv,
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
  - {ops: [GroupNormalization, GRU, IsNaN, Mish, OneHot, RoiAlign, Selu, Softplus, Swish, Tan, Xor], verdict: supported}
  - {ops: [Attention, Einsum, RotaryEmbedding], verdict: supported}
  - {ops: [com.microsoft.Gelu, com.microsoft.QuantizeLinear, com.microsoft.DequantizeLinear], verdict: supported}
  - {ops: [SimplifiedLayerNormalization], nonstandard: true, verdict: supported}
  - {ops: [Dropout, Identity], verdict: folded}
  - {ops: [Asin, ReduceProd], verdict: fallback, why: "The HTP back end refuses it, so it runs on the CPU."}
  - ops: [com.microsoft.MatMulNBits]
    verdict: supported
    rules:
      - {require: rank(in0) == 3 and not present(in5), else: fallback, why: Packed weights need an input of three axes and no bias.}
      - require: attr.K % attr.block_size == 0 and not present(in4) and (not present(in3) or type(in3) == u8)
        else: fallback
        why: Packed weights need whole blocks in their own order, and packed zero points.
  # The code keeps away the rewrite that would store the table as floats.
  - ops: [com.microsoft.GatherBlockQuantized]
    verdict: fallback
    code: packed-table
    why: It runs on the CPU, where the table stays packed. The HTP takes only a table of floats.
  - {ops: [com.microsoft.GroupQueryAttention, com.microsoft.RotaryEmbedding, com.microsoft.SkipSimplifiedLayerNormalization], verdict: fallback, why: "The HTP back end refuses it, so it runs on the CPU."}
  # The code keeps rewrites away, all of which would move these to the HTP as floats.
  - ops: [ConvInteger, DynamicQuantizeLinear, MatMulInteger, com.microsoft.DynamicQuantizeLSTM, com.microsoft.DynamicQuantizeMatMul, com.microsoft.MatMulIntegerToFloat]
    verdict: fallback
    code: beyond-float16
    why: It runs on the CPU, and is best left there, since its sums and scales can lie outside the range of float16.
  - ops: [BatchNormalization, Clip, CumSum, Expand, OneHot, Pad, ReduceL2, ReduceMax, ReduceMean, ReduceMin, ReduceSum, Slice, Split, Tile, TopK, Upsample]
    rules:
      - {require: "const(inputs[1:])", else: fallback, code: input-not-constant, why: Every input after the first must be constant.}
  - ops: [And, ArgMax, ArgMin, Atan, Ceil, Cos, CumSum, Elu, Floor, HardSigmoid, HardSwish, LayerNormalization, Log,
          LogSoftmax, Max, Min, Mish, Neg, Not, Or, ReduceL2, Round, Selu, Sin, Softplus, Sqrt, Tanh, TopK, Xor]
    rules:
      - {require: rank(in0) <= 4, else: fallback, code: rank-unsupported, why: It takes ranks up to 4.}
  - ops: [ArgMin, MatMul, Neg, Pad, Pow, ReduceL2, ReduceMean, Sign]
    rules:
      - {require: "type(in0) in {f32, f16}", else: fallback, code: type-unsupported, why: It takes only floats.}
  - ops: [Pow]
    rules:
      - {require: type(in0) == type(in1), else: fallback, code: type-unsupported, why: Base and exponent must have one type.}
  - ops: [Sign, Tan]
    rules:
      - {when: not fallback, require: rank(in0) <= 4, code: rank-unsupported, why: It takes ranks up to 4.}
  - ops: [DequantizeLinear, QuantizeLinear]
    rules:
      - {when: not (present(attr.block_size) and attr.block_size > 0), require: size(in1) == 1, else: fallback, why: Only weights may have a scale for each channel.}
      - when: present(attr.block_size)
        require: attr.block_size == 0
        else: fallback
        code: packed-table
        why: It runs on the CPU. The HTP takes weights in blocks only in a MatMulNBits.
  - ops: [DequantizeLinear]
    rules:
      - when: not fallback and any(consumers(out0) == "Conv")
        require: producer(in0) not in {"Cast", "Flatten", "Max", "Reshape", "Slice", "Squeeze", "Unsqueeze"} or const(in0) or (type(in0) == i8 and producer(in0) not in {"Cast", "Max"})
        why: &plain A quantized Conv cannot read integers that the HTP has made without their scale, and no session can be made.
  - ops: [Flatten, Reshape, Slice, Squeeze, Unsqueeze]
    rules:
      - {when: not fallback and type(in0) == u8, require: 'not matches(producer(in0), "^Q|Flatten|Reshape|Slice|queeze|Transpose|Split|MaxPool")', else: doubtful, code: type-unsupported, why: *plain}
  - ops: [Cast]
    rules:
      - when: not fallback and attr.to in {f16, f32}
        require: not matches(producer(in0), "QuantizeLinear|QLinear") and (type(in0) != u8 or producer(in0) not in {"Max", "MaxPool"})
        code: wrong-result
        why: &levels A Cast of quantized levels to floats can give wrong values.
      - {when: "not fallback and type(in0) == u8", require: "attr.to not in {f16, f32}", else: doubtful, code: wrong-result, why: *levels}
      - {when: is_output(out0) and type(in0) != i64, require: attr.to != i64, else: fallback, code: type-unsupported, why: A Cast that gives an int64 output of the model runs on the CPU.}
      - when: not fallback and rank(in0) == 5
        require: not (type(in0) == bool and attr.to in {f16, f32}) and not (type(in0) in {f16, f32} and attr.to == bool)
        code: rank-unsupported
        why: It takes ranks up to 4.
      - when: not fallback and attr.to == bool
        require: type(in0) not in {i32, i64}
        else: doubtful
        code: wrong-result
        why: Negative integers become false.
  - ops: [Gemm]
    rules:
      - {require: "type(in0) in {f16, f32, f64}", code: type-unsupported, why: There is no CPU kernel for this type.}
  - ops: [Gather]
    rules:
      - {when: not fallback, require: rank(in1) <= 4, code: rank-unsupported, why: The indices have at most 4 dimensions.}
  - ops: [GatherElements]
    rules:
      - {when: not fallback and not const(in1), require: rank(in1) <= 4, code: rank-unsupported, why: The indices have at most 4 dimensions.}
  - ops: [Reshape]
    rules:
      - when: >-
          not fallback and rank(in0) > 1 and not is_input(in0) and type(in0) in {f16, f32}
          and any(consumers(out0) not in {"Concat", "MatMul", "Reshape", "TopK"})
        require: rank(out0) != 1
        else: doubtful
        code: fusion-faulty
        why: &vector ONNX Runtime aborts when it moves a Transpose through a Reshape to rank 1, on its way to another Transpose.
  - ops: [LRN]
    rules:
      - {require: attr.size % 2 == 1, code: attribute-unsupported, why: "The size must be odd, on the CPU too."}
  - ops: [Equal, GatherND, ReduceMax, ReduceMin, ScatterElements]
    rules:
      - {require: type(in0) != bool, else: fallback, code: type-unsupported, why: It takes no bool input.}
  - ops: [GatherND]
    rules:
      - {require: attr.batch_dims == 0, else: fallback, code: attribute-unsupported, why: batch_dims is refused.}
  # The provider changes the layout of these before Qualcomm's validator has seen them.
  - ops: [DepthToSpace, MaxPool, Resize]
    rules:
      - {when: static(in0), require: "type(in0) in {f32, f16}", code: type-unsupported, why: "It takes only floats. The provider claims the node anyway, and no session can be made."}
  - ops: [Conv]
    rules:
      - {when: static(in0) and rank(in0) == 5, require: attr.dilations == 1, code: attribute-unsupported, why: A 3-D Conv cannot be dilated.}
      - when: >-
          not fallback and (rank(in0) == 3 or (rank(in0) == 4 and shape(in0)[2] == 1)) and (shape(in1)[1] > 1 or shape(in1)[0] > attr.group)
          and (not present(attr.strides) or attr.strides == 1) and shape(out0)[-1] % 8 == 0
        require: >-
          not (shape(out0)[-1] == shape(in0)[-1] and attr.auto_pad == "NOTSET" and present(attr.pads) and attr.pads[-1] * 8 > shape(out0)[-1])
          and not (shape(out0)[-1] == shape(in0)[-1] and attr.auto_pad != "NOTSET" and (shape(in1)[-1] - 1) * 4 > shape(out0)[-1])
          and not (producer(in0) == "Pad" and (shape(in0)[-1] - shape(out0)[-1]) * 4 > shape(out0)[-1])
        else: doubtful
        code: wrong-result
        why: A single row whose length is a multiple of 8 is convolved wrongly if its padding exceeds an eighth of it.
      - when: not fallback and rank(in0) == 4 and shape(out0)[3] == 1 and shape(in0)[3] == 1 and shape(in1)[2] > 1 and shape(out0)[2] > 1
        require: producer(in0) != "Pad" and (producer(in0) not in {"Reshape", "Unsqueeze"} or shape(out0)[2] != shape(in0)[2])
        else: doubtful
        code: wrong-result
        why: A padded Conv down a single column is computed wrongly behind a change of shape.
  - ops: [GridSample]
    rules:
      - {when: static(in0), require: rank(in0) == 4, code: rank-unsupported, why: Only 2-D sampling works.}
  - ops: [Concat]
    rules:
      - when: static(inputs) and type(in0) == i64 and len(inputs) == 2
        require: &nothing-empty not any((size(inputs) == 0) * (1 - const(inputs)) * (1 - is_input(inputs)))
        code: size-unsupported
        why: &empty With an empty int64 input that is computed, the run fails.
      # Shapes of three parts have been seen to work.
      - {when: static(inputs) and type(in0) == i64 and len(inputs) > 2, require: *nothing-empty, else: doubtful, code: size-unsupported, why: *empty}
  - ops: [Reciprocal]
    rules:
      - {when: producer(in0) == "Sqrt", require: static(in0), why: "The provider fuses it with its Sqrt even if the shape is dynamic, and no session can be made."}
  - ops: [ArgMax, ArgMin]
    rules:
      - {require: attr.select_last_index == 0, else: fallback, code: attribute-unsupported, why: select_last_index is refused.}
  - ops: [AveragePool, Conv, ConvTranspose, GlobalAveragePool, Resize, Upsample]
    rules:
      - {require: rank(in0) in 3..5, else: fallback, code: rank-unsupported, why: It takes ranks 3 to 5.}
  - ops: [GlobalMaxPool, InstanceNormalization, LRN, MaxPool]
    rules:
      - {require: rank(in0) in 3..4, else: fallback, code: rank-unsupported, why: It takes ranks 3 and 4.}
  - ops: [BatchNormalization, RMSNormalization, SimplifiedLayerNormalization]
    rules:
      - {require: rank(in0) <= 4, else: fallback, code: rank-unsupported, why: It takes ranks up to 4.}
  - ops: [AveragePool, ConvTranspose, MaxPool]
    rules:
      - {require: attr.dilations == 1 and len(outputs) == 1, else: fallback, code: attribute-unsupported, why: Dilations and further outputs are refused.}
  - ops: [AveragePool]
    rules:
      - when: not fallback and attr.count_include_pad == 0 and present(attr.pads)
        require: same(attr.pads[:rank(in0) - 2], attr.pads[rank(in0) - 2:]) and attr.pads[:rank(in0) - 2] * 2 <= attr.kernel_shape
        else: doubtful
        code: wrong-result
        why: Padding that is not counted must be the same at both ends and at most half the window, or the back end crashes or miscounts.
      - when: not fallback and attr.count_include_pad == 0 and present(attr.pads) and any(attr.pads > 0)
        require: shape(in0)[1] >= 32 or shape(in0)[2:] <= 8
        else: doubtful
        code: wrong-result
        why: With fewer than 32 channels, padding that is not counted gives wrong values at most sizes.
      - when: not fallback and attr.ceil_mode == 1
        require: >-
          (not present(attr.pads) and (shape(in0)[2:] - attr.kernel_shape) % attr.strides == 0)
          or (present(attr.pads) and (shape(in0)[2:] + attr.pads[:rank(in0) - 2] + attr.pads[rank(in0) - 2:] - attr.kernel_shape) % attr.strides == 0)
        else: doubtful
        code: wrong-result
        why: A window that ceil_mode adds is averaged wrongly.
      - when: not fallback and present(attr.pads) and any(attr.pads > 0)
        require: attr.pads <= 2 and shape(in0)[2:] > 2
        else: doubtful
        code: wrong-result
        why: With padding above 2, or around a tiny image, the back end crashes or averages wrongly.
  - ops: [MaxPool]
    rules:
      - when: not fallback and attr.ceil_mode == 1 and present(attr.pads)
        require: (shape(out0)[2:] - 1) * attr.strides + attr.kernel_shape >= shape(in0)[2:] + attr.pads[:rank(in0) - 2] + attr.pads[rank(in0) - 2:]
        else: doubtful
        code: wrong-result
        why: With ceil_mode, a last window that starts in the padding is kept.
  - ops: [CumSum]
    rules:
      - {require: attr.exclusive == 0 and attr.reverse == 0, else: fallback, code: attribute-unsupported, why: exclusive and reverse are refused.}
  - ops: [Einsum]
    rules:
      - when: not fallback
        require: matches(attr.equation, "^(\w*)(\w)(\w),\1(?:\3(\w)->\1\2\4|(\w)\3->\1\2\5)$")
        else: unknown
        why: Only a few forms of matrix product are taken; others run on the CPU.
  - ops: [RotaryEmbedding]
    rules:
      - {require: not present(in3), else: fallback, why: "With position_ids, a part of it runs on the CPU."}
  - ops: [Gemm]
    rules:
      - {require: "attr.alpha == 1 and attr.beta in {0, 1}", else: fallback, code: attribute-unsupported, why: "alpha must be 1, and beta 0 or 1."}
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
  - ops: [SimplifiedLayerNormalization]
    rules:
      - {require: "len(outputs) == 1 and (not present(attr.axis) or axis(attr.axis, in0) == rank(in0) - 1)", else: fallback, code: attribute-unsupported, why: "The HTP normalizes only the last axis, with one output."}
  - ops: [LpNormalization]
    rules:
      - {require: attr.p == 2, else: fallback, code: attribute-unsupported, why: p must be 2.}
  - ops: [LSTM]
    rules:
      - {require: const(in4) and attr.clip == 0 and attr.layout == 0 and not present(attr.activations), else: fallback, code: attribute-unsupported, why: "Run-time lengths, clip, other activations and the batch-first layout are refused."}
  - ops: [Max, Mean, Min, Sum]
    rules:
      - {require: len(inputs) >= 2, else: fallback, why: It takes two inputs or more.}
  - ops: [Mod]
    rules:
      - {require: attr.fmod == 0, else: fallback, code: attribute-unsupported, why: fmod is refused.}
      - {when: not fallback, require: "type(in0) not in {i32, i64}", else: doubtful, code: wrong-result, why: "Integers are divided as float16, so the remainder is wrong above 2048."}
  - ops: [Pad]
    rules:
      - {when: opset >= 18, require: not present(in3) and attr.mode != "wrap", else: fallback, code: attribute-unsupported, why: Axes and wrap padding are refused.}
      - {when: attr.mode == "reflect", require: rank(in0) <= 4, else: fallback, code: rank-unsupported, why: It takes ranks up to 4.}
      - when: not fallback and attr.mode == "edge"
        require: value(in1)[[rank(in0) - 1, -1]] == 0
        else: doubtful
        code: wrong-result
        why: Edge padding of the last axis is computed wrongly.
  - ops: [Resize]
    rules:
      - {when: rank(in0) == 3 and attr.mode == "nearest", require: attr.nearest_mode != "round_prefer_floor", else: fallback, code: attribute-unsupported, why: At rank 3 the HTP refuses this rounding.}
      - require: same(shape(in0)[:2], shape(out0)[:2]) and (attr.mode != "cubic" or rank(in0) == 4) and attr.antialias == 0 and attr.coordinate_transformation_mode in {"half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric"}
        else: fallback
        code: attribute-unsupported
        why: Only the spatial axes are resized, in the four common coordinate modes, without antialiasing.
      - when: attr.mode == "nearest" and attr.coordinate_transformation_mode == "asymmetric"
        require: attr.nearest_mode not in {"ceil", "round_prefer_floor"}
        else: fallback
        code: attribute-unsupported
        why: With asymmetric coordinates the HTP refuses this rounding.
      - {when: attr.mode == "cubic", require: attr.coordinate_transformation_mode == "asymmetric" or present(in3), else: fallback, code: attribute-unsupported, why: Cubic resizing by scales needs asymmetric coordinates.}
      - when: not fallback and attr.mode == "nearest"
        require: >-
          (attr.coordinate_transformation_mode == "asymmetric" and attr.nearest_mode == "floor")
          or (attr.coordinate_transformation_mode in {"half_pixel", "align_corners"} and attr.nearest_mode == "round_prefer_ceil")
          or (attr.coordinate_transformation_mode in {"half_pixel", "pytorch_half_pixel"}
              and attr.nearest_mode in {"round_prefer_floor", "round_prefer_ceil"} and shape(out0) % shape(in0) == 0)
        else: doubtful
        code: wrong-result
        why: The HTP rounds in its own way, so it picks other neighbours.
      - when: not fallback and size(in2) == rank(in0) and attr.coordinate_transformation_mode != "align_corners"
        require: abs(shape(in0) * value(in2) - shape(out0)) < 0.01
        else: doubtful
        code: wrong-result
        why: The scale is taken from the sizes, which differs where they were rounded.
      - {when: not fallback and attr.mode == "linear", require: rank(in0) <= 4, else: doubtful, code: wrong-result, why: Linear resizing of three axes is computed wrongly.}
      - when: not fallback and attr.mode != "nearest" and attr.coordinate_transformation_mode == "pytorch_half_pixel"
        require: not any((shape(out0) == 1) * (shape(in0) > 1))
        else: doubtful
        code: wrong-result
        why: An axis that shrinks to 1 is sampled in its middle, not at its start.
  - ops: [ScatterElements, ScatterND]
    rules:
      - {require: 'attr.reduction == "none" or (op == "ScatterND" and attr.reduction in {"add", "mul"})', else: fallback, code: attribute-unsupported, why: This reduction is refused.}
  - ops: [Abs, Add, Cast, Clip, Concat, Div, Equal, Expand, Flatten, Greater, GreaterOrEqual, Less, LessOrEqual, Mul, ReduceMin, ReduceSum, Relu,
          Reshape, Slice, Split, Squeeze, Sub, Transpose, Unsqueeze, Where]
    rules:
      - when: not fallback
        require: >-
          not (type(in0) == i64 and rank(in0) == 5 and is_input(in0))
          and not (type(out0) == i64 and rank(out0) == 5 and is_output(out0))
        code: rank-unsupported
        why: The HTP cannot take in or hand out int64 tensors of rank 5.
      - {when: not fallback and type(out0) == i64, require: rank(out0) != 5, else: doubtful, code: rank-unsupported, why: With int64 tensors of rank 5 the graph often cannot be finalized.}
patterns:
  - id: rms-norm-squares
    match:
      - squares = Pow(x, _) if producer(in0) != "Sub"
      - mean = ReduceMean(squares)
      - shifted = Add(mean, _)
      - root = Sqrt(shifted)
    marks: [squares]
    verdict: doubtful
    code: beyond-float16
    why: These squares overflow float16 above 255, as a language model's activations do. One RMSNormalization does not.
  # The provider computes these layers in floats, without quantizing the activations.
  - id: dynamic-matmul
    match:
      - quantizer = DynamicQuantizeLinear(_)
      - product = MatMulInteger(quantizer, _, quantizer) if const(in1) and rank(in1) == 2
      - sums = Cast(product)
      - scale = Mul(quantizer, _) if any(const(inputs))
      - result = Mul(sums, scale)
    marks: [quantizer, product]
    verdict: supported
  - id: dynamic-conv
    match:
      - quantizer = DynamicQuantizeLinear(_)
      - product = ConvInteger(quantizer, _, quantizer) if const(in1) and rank(in1) == 4 and attr.auto_pad == "NOTSET"
      - sums = Cast(product)
      - scale = Mul(quantizer, _) if any(const(inputs))
      - result = Mul(sums, scale)
    marks: [quantizer, product]
    verdict: supported
  - id: signed-instance-norm
    match:
      - real = DequantizeLinear(_) if static(in0) and type(in0) == i8
      - norm = InstanceNormalization(real) if any(consumers(out0) == "QuantizeLinear")
    marks: [norm]
    verdict: unsupported
    code: type-unsupported
    why: It cannot be quantized to int8. The provider claims the node anyway, and no session can be made.
  - id: signed-pad
    match:
      - real = DequantizeLinear(_) if static(in0) and type(in0) == i8
      - padded = Pad(real) if attr.mode == "constant" and not present(in2) and any(consumers(out0) == "QuantizeLinear")
    marks: [padded]
    verdict: doubtful
    code: wrong-result
    why: Quantized to int8, it fills with a wrong value unless it is given one.
  - id: hard-swish-in-parts
    match:
      - gate = HardSigmoid(x) if static(in0) and abs(attr.alpha - 1 / 6) < 0.001 and attr.beta == 0.5
      - result = Mul(x, gate) if producer(in1) == "HardSigmoid"
    marks: [gate]
    verdict: doubtful
    code: wrong-result
    why: When a tensor is multiplied by its HardSigmoid, in this order, the result is multiplied by it once more.
  - id: pad-behind-slice
    match:
      - part = Slice(_) if static(in0) and type(in0) in {f16, f32}
      - padded = Pad(part) if attr.mode == "constant" and const(in1) and value(in1)[-1] > 0
    marks: [padded]
    verdict: doubtful
    code: wrong-result
    why: Behind a Slice, the end of the last axis can be padded with other values.
  - id: rank-6-shuffle
    match:
      - split = Reshape(_) if static(in0) and rank(in0) <= 5 and rank(out0) == 6 and shape(out0)[0] == 1 and len(consumers(out0)) == 1
      - moved = Transpose(split) if attr.perm[0] == 0 and len(consumers(out0)) == 1
      - merged = Reshape?(moved) if len(consumers(out0)) == 1
      - joined = Reshape(merged) if rank(out0) > 5
    verdict: unsupported
    code: rank-unsupported
    why: The provider takes a Transpose of rank 6 with the Reshapes around it, and cannot finalize the graph if their result has rank 6 too.
  - id: vector-between-transposes
    match:
      - source = Conv|Transpose(_) if static(in0)
      - first = Add|Mul|Relu?(source)
      - second = Add|Mul|Relu?(first)
      - pooled = ReduceMean?(second) if attr.keepdims == 1
      - vector = Reshape(pooled) if rank(out0) == 1 and rank(in0) > 1
      - picked = Gather(vector) if rank(out0) in 2..4
      - sink = Conv|Transpose(picked)
    marks: [vector]
    verdict: unsupported
    code: fusion-faulty
    why: *vector
  - id: column-times-matrix
    match:
      - row = Reshape(_) if static(in0) and rank(in0) == 3 and shape(in0)[2] == 1 and rank(out0) == 2
      - product = Gemm|MatMul(row) if const(in1)
      - result = Reshape(product) if rank(out0) == 3
    marks: [product]
    verdict: doubtful
    code: form-unsupported
    why: The graph may not be finalized when a column is reshaped for a matrix product, and its result reshaped again.
  - id: cast-there-and-back
    match:
      - whole = Cast(_) if static(in0) and type(in0) in {f16, f32} and attr.to in {i32, i64} and producer(in0) not in {"Ceil", "Floor", "Round"}
      - first = Cast|Reshape|Squeeze|Unsqueeze?(whole) if type(out0) in {i32, i64}
      - second = Reshape|Squeeze|Unsqueeze?(first)
      - back = Cast(second) if attr.to in {f16, f32}
    marks: [whole]
    verdict: doubtful
    code: wrong-result
    why: A Cast to integers and straight back is left out, so the fraction stays.
  - id: scaled-softmax-axis
    match:
      - scaled = Mul(_, _) if static(out0) and any(const(inputs) * (rank(inputs) == 0)) and len(consumers(out0)) == 1 and not is_output(out0)
      - result = Softmax(scaled) if opset >= 13 and axis(attr.axis, in0) != rank(in0) - 1
    marks: [scaled]
    verdict: unsupported
    code: form-unsupported
    why: &scaled The provider fuses a scalar factor into the Softmax behind it, which works only for a positive factor and the last axis.
  - id: scaled-softmax-sign
    match:
      - scaled = Mul(_, _) if static(out0) and ((const(in0) and rank(in0) == 0 and value(in0) < 0) or (const(in1) and rank(in1) == 0 and value(in1) < 0)) and len(consumers(out0)) == 1 and not is_output(out0)
      - result = Softmax(scaled)
    marks: [scaled]
    verdict: unsupported
    code: wrong-result
    why: *scaled
  - id: gelu
    match:
      - scaled = Div(x, _)
      - erf = Erf(scaled)
      - shifted = Add(erf, _)
      - result = Mul(shifted, _)
    marks: [erf]
    verdict: supported
  - id: rms-scale-first
    match:
      - squares = Pow(x, _)
      - mean = ReduceMean(squares)
      - shifted = Add(mean, _)
      - root = Sqrt(shifted)
      - inverse = Reciprocal(root) if static(in0)
      - normalized = Mul(x, inverse) if producer(in1) == "Reciprocal"
      - result = Mul(normalized, _) if const(in0)
    marks: [inverse]
    verdict: unsupported
    code: form-unsupported
    why: The graph cannot be finalized when an RMS norm has a Reciprocal, and its scale as the first operand.
  - id: rms-scale-shape
    match:
      - squares = Pow(x, _)
      - mean = ReduceMean(squares) if axis(attr.axes, in0) == rank(in0) - 1
      - shifted = Add(mean, _)
      - root = Sqrt(shifted)
      - inverse = Reciprocal(root) if static(in0)
      - normalized = Mul(x, inverse) if producer(in1) == "Reciprocal"
      - result = Mul(normalized, _) if const(in1) and (rank(in1) == 0 or size(in1) != shape(in0)[-1] or shape(in1)[-1] != size(in1))
    marks: [inverse]
    verdict: unsupported
    code: wrong-result
    why: An RMS norm with a Reciprocal is computed wrongly unless its scale is a vector along the last axis.
logs:
  recognise: ['QNN EP', 'QNN.backend', 'qnn_']
  messages:
    - {match: 'backendValidateOpConfig\(\) failed for node `(?<node>[^`]+)`', stage: import, verdict: fallback, code: type-unsupported, why: "Qualcomm's validator refused this node, usually for its type or rank, so it runs on the CPU."}
    - {match: 'not supported by QNN EP\.(?<op>\w+) node `(?<node>[^`]*)`', stage: import, verdict: fallback, code: operator-fallback, why: "The provider has no builder for {op}, so it runs on the CPU."}
    - {match: 'Operator type: (?<op>\w+) Node name: (?<node>.*?) Node index', near: Validation FAILED, stage: import, verdict: fallback, code: operator-fallback, why: This node failed validation and runs on the CPU.}
    - {match: 'Failed to validate op (?<node>\S+) with error', stage: import, verdict: fallback, code: type-unsupported, why: "Qualcomm's validator refused this node, so it runs on the CPU."}
    - {match: 'Dynamic shape is not supported yet, for output: (?<tensor>\S+)', stage: import, verdict: fallback, code: dynamic-shape, why: "{tensor} has a dynamic dimension. Pin it."}
    - {match: 'Number of partitions supported by QNN EP: (?<count>\d+)', verdict: unknown, why: "The model was cut into {count} parts for the device."}
    - {match: 'Node ''(?<node>.*?)(?:_token_\d+)?'' OpType:(?<op>\w+) with domain:com\.ms\.internal\.nhwc was inserted', near: 'requested by QNN', stage: load, code: type-unsupported, why: "The provider claimed this {op}, and Qualcomm's validator then refused it, usually for its type or rank."}
    - {match: 'Dynamic shape is not supported yet, for input: (?<tensor>\S+)', near: EP_FAIL, stage: compile, code: dynamic-shape, why: "{tensor} has a dynamic dimension. Pin it."}
    - {match: 'graphAddNode\(\) failed for node `(?<node>[^`]+)`', stage: compile, code: size-unsupported, why: "This node passed validation, but could not be added to the graph. An empty tensor is one cause."}
    - {match: 'Model input or output name not exist: (?<tensor>\S+)\. Could cause', stage: run, code: size-unsupported, why: "The provider left {tensor} out of its graph, as it does with an empty tensor, and the run fails."}
    - {match: 'Failed to finalize QNN graph\. Error: QNN_COMMON_ERROR_MEM_ALLOC', stage: compile, points_to: form-unsupported, why: "Qualcomm's compiler failed on a part whose nodes had all passed. It blames memory also for a form that it cannot compile; the model has {memory}."}
    - {match: 'Failed to (?:finalize QNN|compose Qnn) graph', stage: compile, why: "Qualcomm's compiler failed on a part whose nodes had all passed. It has {memory}."}
    - {match: 'fallback to CPU EP has been explicitly disabled', stage: load, points_to: operator-fallback, why: "Some nodes would run on the CPU, and the session forbids that."}
