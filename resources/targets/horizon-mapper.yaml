# What hb_mapper does for every chip: its importer, its own rewrites and the kernels of the ARM CPU.
# An operator is `supported` here if some chip runs it on the BPU; each chip adds the limits of its own.
format: 1
id: horizon-mapper
inherits: horizon-base
abstract: true
confidence: high
config: hb_mapper
handover: hb_mapper
source: measured
import:
  folds_refused: true
  # It folds with an old ONNX Runtime, and fails where that has no kernel.
  never_folds: >-
    op in {"DequantizeLinear", "QuantizeLinear"}
    or (op in {"Resize", "Upsample"} and attr.mode != "nearest" and rank(in0) not in {2, 4})
    or (op in {"Cos", "Floor", "Log", "Where"} and type(out0) == f64)
    or (op == "ArgMax" and type(in0) == i64)
model:
  - {require: device_nodes > 0, code: form-unsupported, why: "No node would run on the BPU, and the mapper refuses such a model.", source: measured}
  - {require: opset <= 11, code: opset-unsupported, why: hb_mapper takes opsets up to 11.}
  - {require: opset >= 9, else: doubtful, code: opset-unsupported, why: "The manual asks for opset 10 or 11, and 9 is known to work too."}
  - {require: ir <= 9, code: ir-unsupported, why: hb_mapper takes IR versions up to 9.}
inputs:
  - {require: static(tensor), code: dynamic-shape, why: "Shapes must be static. Pin the dimensions, or give input_shape in the config."}
  - {require: type(tensor) != f16, code: type-unsupported, why: The toolchain quantizes a float32 model; a float16 input fails.}
  - require: 'is_output(tensor) or any(consumers(tensor) not in {"Shape", "Size"})'
    code: form-unsupported
    why: The mapper drops an input whose values nothing reads, and then fails on the number of inputs.
nodes:
  - when: not fallback and op not in {"Identity", "Shape", "Size", "Where"}
    require: type(in0) == f32 or (op in {"Gather", "Transpose"} and type(in0) in {i32, i8})
    else: fallback
    code: operator-fallback
    why: Only float32 tensors are quantized for the BPU.
  - {when: type(in0) == f64 and op != "Cast" and not is_input(in0), require: false, code: type-unsupported, why: The mapper cannot calibrate a float64 tensor.}
  - when: op in {"Cast", "Concat", "Dropout", "Reshape"} and is_output(out0) and is_output(in0)
    require: not (type(in0) == type(out0) and same(shape(in0), shape(out0)))
    code: form-unsupported
    why: The mapper removes a node that changes nothing, and fails if two outputs then are one tensor.
operators:
  - ops: [Abs, Acos, Acosh, Add, ArgMax, ArgMin, Asin, Asinh, Atan, Atanh, AveragePool, BatchNormalization, Ceil,
          Clip, Concat, Conv, ConvTranspose, Cos, Cosh, DepthToSpace, Div, Elu, Equal, Erf, Exp, Expand, Flatten,
          Floor, Gather, GatherElements, Gemm, GlobalAveragePool, GlobalMaxPool, Greater, GRU, HardSigmoid,
          InstanceNormalization, LeakyRelu, Less, Log, LSTM, MatMul, Max, MaxPool, Min, Mul, Pad, Pow, PRelu,
          Reciprocal, ReduceL1, ReduceL2, ReduceMax, ReduceMean, ReduceSum, Relu, Reshape, Resize, Round, Selu, Shape,
          Sigmoid, Sign, Sin, Sinh, Size, Slice, Softplus, Softsign, SpaceToDepth, Split, Sqrt, Squeeze, Sub, Sum,
          Tan, Tanh, Tile, TopK, Transpose, Unsqueeze, Upsample, Where]
    verdict: supported
  - ops: [Dropout, Identity]
    verdict: folded
  - ops: [And, Cast, ConstantOfShape, CumSum, EyeLike, GatherND, GlobalLpPool, LogSoftmax, LpNormalization, LpPool,
          LRN, MaxRoiPool, Mod, Neg, Not, OneHot, Or, RandomUniformLike, Range, ReduceLogSum, ReduceLogSumExp,
          ReduceMin, ReduceProd, ReduceSumSquare, ReverseSequence, RNN, RoiAlign, ScatterElements, ScatterND,
          ThresholdedRelu]
    verdict: fallback
    why: It runs on the ARM CPU.
  - ops: [Softmax]
    verdict: fallback
    why: It runs on the ARM CPU unless the config names it in run_on_bpu.
  - ops: [RandomNormal, RandomUniform]
    verdict: doubtful
    code: wrong-result
    why: The mapper draws the numbers once and stores them.
  - ops: [DequantizeLinear, QuantizeLinear]
    verdict: unsupported
    why: The mapper quantizes a float model by itself. With these nodes in a model, it leaves the other nodes off the BPU or fails.
  - {ops: [GridSample], verdict: unsupported, why: "It is taken only as the vendor's custom operator, exported with horizon_nn.torch.export_onnx.", source: manual}
  - ops: [If]
    verdict: supported
    rules:
      - {require: const(in0), code: input-not-constant, why: The mapper takes a branch only where the condition is constant.}

  # The mapper's own rewrites.
  - ops: [Add, Mul]
    rules:
      - {when: 'const(in1) and producer(in0) == "Reshape"', require: size(in0) == size(out0), else: doubtful, code: form-unsupported, why: The mapper can crash where a constant enlarges the result of a Reshape.}
      - {when: 'const(in0) and producer(in1) == "Reshape"', require: size(in1) == size(out0), else: doubtful, code: form-unsupported, why: The mapper can crash where a constant enlarges the result of a Reshape.}
  - ops: [ArgMax]
    rules:
      - {when: const(in0), require: type(in0) != i64, code: type-unsupported, why: "The toolchain's ONNX Runtime has no kernel for this node, at this opset or type."}
  - ops: [Div]
    rules:
      - when: producer(in1) in {"ReduceL2", "Sqrt"} and not const(in1)
        require: count(consumers(in1) != "Shape") == 1 and not is_output(in1)
        code: form-unsupported
        why: &root The mapper fuses a square root with the division by it, and fails if anything else reads the root.
  - ops: [Reciprocal]
    rules:
      - when: producer(in0) in {"ReduceL2", "Sqrt"}
        require: count(consumers(in0) != "Shape") == 1 and not is_output(in0)
        code: form-unsupported
        why: *root
  - ops: [AveragePool]
    rules:
      - when: rank(in0) <= 4 and attr.count_include_pad == 0
        require: attr.pads == 0 and attr.auto_pad in {"NOTSET", "VALID"}
        else: doubtful
        code: wrong-result
        why: The mapper counts the padding into the average.
  - ops: [AveragePool, MaxPool]
    rules:
      - {when: rank(in0) == 3, require: attr.pads == 0, code: attribute-unsupported, why: The mapper loses padding when it makes a 1-D pool a 2-D one.}
  - ops: [Clip]
    rules:
      - {require: "const(inputs[1:])", code: input-not-constant, why: The bounds must be constant.}
      - {when: opset >= 11, require: present(in1) or present(in2), code: form-unsupported, why: The mapper fails on a Clip without bounds.}
  - ops: [ConvTranspose]
    rules:
      - {require: const(in1), code: input-not-constant, why: The weights must be constant.}
      - {require: not present(attr.output_shape), else: doubtful, code: wrong-result, why: The mapper works out other pads from output_shape than ONNX does.}
  - ops: [Dropout]
    rules:
      - {require: not used(out1), code: form-unsupported, why: "The mapper removes the node, and fails if its mask is read."}
  - ops: [Identity]
    rules:
      - {require: not (is_output(out0) and is_output(in0)), code: form-unsupported, why: "The mapper removes a node that changes nothing, and fails if two outputs then are one tensor."}
      - when: is_output(out0) and not is_output(in0)
        require: count(consumers(in0) == "Identity") == 1
        else: doubtful
        code: form-unsupported
        why: The mapper removes a node that changes nothing, and fails if two outputs then are one tensor.
  - ops: [Gemm]
    rules:
      - when: const(in1) and const(in2) and attr.transA == 0
        require: size(in2) == shape(out0)[1] and (size(in2) == 1 or shape(in2)[-1] == size(in2))
        else: doubtful
        code: wrong-result
        why: The mapper takes C for one value per column, and does not broadcast it.
      - {require: "const(inputs[1:]) and attr.transA == 0", else: fallback, code: form-unsupported, why: "The BPU takes only constant B and C, without transA."}
  - ops: [GRU, InstanceNormalization, LSTM]
    rules:
      - {require: const(in1) and const(in2) and const(in3), code: input-not-constant, why: The weights must be constant.}
  - ops: [GRU]
    rules:
      - {require: present(out1), code: form-unsupported, why: The mapper crashes on a GRU without its second output.}
  - ops: [GRU, LSTM]
    rules:
      - require: "const(in4) and value(in4) == shape(in0)[0] and not present(attr.clip)"
        else: doubtful
        code: wrong-result
        why: The mapper unrolls every step, and ignores sequence_lens and clip.
  - ops: [LSTM]
    rules:
      - {require: not present(in7), code: form-unsupported, why: The mapper crashes on peepholes.}
      - {when: stored(in6), require: "shape(in0)[1] == 1", code: form-unsupported, why: The mapper takes a stored initial state only for batch 1.}
  - ops: [Pad]
    rules:
      - {require: const(in2), code: input-not-constant, why: The value to pad with must be constant.}
  - ops: [PRelu]
    rules:
      - when: size(in1) > 1
        require: (rank(in0) == 4 and size(in1) == shape(in0)[1] and rank(in1) >= 3 and shape(in1)[-3] == size(in1)) or (same(shape(in0), shape(in1)) and not (rank(in0) == 4 and const(in1)))
        code: form-unsupported
        why: The slope must be one value, or one for each channel of an image.
      - {require: rank(in0) == 4 and const(in1), else: fallback, code: rank-unsupported, why: The BPU takes only an image and a constant slope.}
  - ops: [Where]
    rules:
      - {require: "type(out0) in {f32, i64, i32}", code: type-unsupported, why: "The values must be float32, int64 or int32."}
      - {when: const(in1) and size(in1) <= 256, require: abs(value(in1)) <= 3.5e38, else: doubtful, code: wrong-result, why: "The mapper multiplies both values by a mask, which turns an infinity into NaN."}
      - {when: const(in2) and size(in2) <= 256, require: abs(value(in2)) <= 3.5e38, else: doubtful, code: wrong-result, why: "The mapper multiplies both values by a mask, which turns an infinity into NaN."}
      - {require: const(in0) and type(out0) == f32, else: fallback, why: "The mapper multiplies both values by a mask, which the CPU computes."}

  # What no BPU takes.
  - ops: [ArgMax, ArgMin]
    rules:
      - {require: "axis(attr.axis, in0) == 1", else: fallback, why: The BPU searches only along the channels.}
  - ops: [AveragePool, MaxPool]
    rules:
      - {require: rank(in0) <= 4 and not used(out1), else: fallback, why: "The BPU pools only in one or two dimensions, without indices."}
  - ops: [BatchNormalization, Conv, Pad, Slice, TopK]
    rules:
      - {require: "const(inputs[1:])", else: fallback, code: input-not-constant, why: The BPU needs all inputs but the first to be constant.}
  - ops: [Pow]
    rules:
      - {require: const(in1) and size(in1) == 1, else: fallback, why: The BPU takes only one constant exponent.}
  - ops: [Resize, Upsample]
    rules:
      - require: same(shape(in0)[:2], shape(out0)[:2]) and attr.mode != "cubic"
        else: fallback
        why: The BPU resizes only the height and width of an image, by nearest or linear.
      - when: attr.mode == "nearest" and rank(in0) == 4
        require: shape(out0)[2:] >= shape(in0)[2:] and log2(shape(out0)[2:] / shape(in0)[2:]) % 1 == 0
        else: fallback
        why: By nearest, the BPU only enlarges, in powers of 2.
  - ops: [Slice]
    rules:
      - {when: const(in4), require: value(in4) > 0, else: fallback, code: attribute-unsupported, why: The BPU slices only forwards.}

  # What the CPU kernels refuse too.
  - ops: [Abs, BatchNormalization, Clip, Elu, Exp, Floor, Gemm, InstanceNormalization, LogSoftmax, MatMul, Pad, PRelu, Relu, Sign, Softmax, Split, Sqrt, Sum, TopK]
    rules:
      - {require: type(in0) == f32, code: type-unsupported, why: It takes only float32.}
  - ops: [Cast]
    rules:
      - require: "[type(in0), attr.to] in {f64, f32, bool, i64, u32, i32, u16, i16, u8, i8}"
        code: type-unsupported
        why: The CPU kernel has no cast between these types.
  - ops: [CumSum, ScatterElements]
    rules:
      - {require: type(in1) == i32, code: type-unsupported, why: The CPU kernel takes its second input as int32.}
  - ops: [GatherND, ScatterElements, ScatterND, Transpose]
    rules:
      - {require: "type(in0) in {f32, i32, i8}", code: type-unsupported, why: "It takes only float32, int32 and int8."}
  - ops: [Gather, Tile]
    rules:
      - {require: 'type(in0) in {f32, i32, i64, u32, u64} or (op == "Gather" and type(in0) == i8)', code: type-unsupported, why: The CPU kernel does not take this type.}
  - ops: [ConvTranspose, GlobalLpPool, LpPool, LRN, Resize, Upsample]
    rules:
      - {require: rank(in0) == 4, code: rank-unsupported, why: It takes only four-dimensional tensors.}
  - ops: [GlobalAveragePool, GlobalMaxPool]
    rules:
      - {require: rank(in0) <= 4, code: rank-unsupported, why: It takes tensors of at most four dimensions.}
  - ops: [MaxPool]
    rules:
      - {require: attr.dilations == 1, code: attribute-unsupported, why: Neither the BPU nor the CPU kernel dilates a pool.}
  - ops: [Pad]
    rules:
      - {require: rank(in0) in 4..5, code: rank-unsupported, why: It takes only tensors of four or five dimensions.}
  - ops: [Resize]
    rules:
      - {require: attr.coordinate_transformation_mode != "tf_half_pixel_for_nn", code: attribute-unsupported, why: The CPU kernel lacks this way of mapping coordinates.}
      - {require: type(in0) != u8, code: type-unsupported, why: "The mapper fails on a Resize of uint8."}
  - ops: [MaxPool, Resize]
    rules:
      - require: not present(attr.storage_order) and not present(attr.extrapolation_value)
        else: doubtful
        code: attribute-unsupported
        why: If the node ends up on the CPU, storage_order and extrapolation_value are refused, whatever their values.
  - ops: [RNN]
    rules:
      - require: len(inputs) == 3 and not present(out0) and attr.direction == "forward"
        code: form-unsupported
        why: The CPU kernel runs forwards, without bias or initial state, and gives only the last state.
patterns:
  - id: constant-added-twice
    match:
      - first = Add(_, k) if any(const(inputs)) and size(inputs) > 1 and len(consumers(out0)) == 1
      - second = Add(first, k) if any(const(inputs))
    marks: [second]
    verdict: unsupported
    code: form-unsupported
    why: &twice The mapper merges two such nodes in a row, and crashes if they read the same constant.
  - id: constant-multiplied-twice
    match:
      - first = Mul(_, k) if any(const(inputs)) and size(inputs) > 1 and len(consumers(out0)) == 1
      - second = Mul(first, k) if any(const(inputs))
    marks: [second]
    verdict: unsupported
    code: form-unsupported
    why: *twice
logs:
  name: Horizon hb_mapper
  release: ['hb_mapper version:? (?<release>[\d.]+)']
  recognise: ['hb_mapper']
