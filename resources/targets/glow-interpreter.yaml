format: 1
id: glow-interpreter
name: Glow (Interpreter)
version: pytorch/glow of May 2024
inherits: onnx
confidence: high
about: The ONNX loader's rules. The Interpreter's type lists are not covered, and Glow's own graph verifier only for Gemm and MatMul. Opset 12 or lower avoids most forms that the loader misreads.
sources:
  loader: pytorch/glow at 05dd99b, ONNX model loader
  backend: pytorch/glow at 05dd99b, CPU back end and lowering
  graph: pytorch/glow at 05dd99b, graph verifier and kernels
  nxp: NXP community thread on a constant that was not found, August 2021
host: false
import:
  folds: shapes
  domains: ignored
  functions: custom
  # A fold of an int64 Where is known to fail, and a form that does not load cannot be folded.
  never_folds: >-
    op in {"If", "Loop"} or (op == "Where" and type(out0) == i64)
    or (op in {"Squeeze", "Unsqueeze"} and not present(attr.axes))
    or (op == "Slice" and present(in4) and any(value(in4) != 1))
    or (op == "Slice" and present(in3) and any(value(in3) < 0))
    or (op in {"Gather", "ScatterND"} and any(value(in1) < 0))
    or (op == "ConstantOfShape" and type(out0) not in {f32, i32, i64})
    or (op == "Expand" and size(in1) < rank(in0))
    or (op == "QuantizeLinear" and size(in1) > 1)
unlisted: {verdict: unsupported, why: "Glow has no loader for this operator, even on constant inputs."}
custom: {verdict: unsupported, why: Glow has no loader for this operator.}
model:
  - {require: ir >= 3, code: ir-unsupported, why: The IR version must be at least 3.}
  - {require: model_bytes < 2147483648, code: model-too-large, why: The model must fit one protobuf of 2 GiB.}
inputs:
  - {require: static(tensor), code: dynamic-shape, why: "Shapes must be static. Pin the dimensions, or pass -onnx-define-symbol."}
  - {require: "type(tensor) not in {f64, string, u16, u32, u64}", code: type-unsupported, why: Glow cannot load this tensor type.}
initializers:
  - {require: not external(tensor), code: external-data, why: Glow does not read external data.}
  - {require: "type(tensor) not in {f64, string, u16, u32, u64}", code: type-unsupported, why: Glow cannot load this tensor type.}
nodes:
  - {require: not any(rank(outputs) > 6), code: rank-unsupported, why: Tensors have at most 6 dimensions.}
operators:
  - ops: [Abs, Acos, Add, And, ArgMax, ArgMin, Asin, Atan, AveragePool, BatchNormalization, Cast, Ceil, Clip, Concat,
          Conv, ConvTranspose, Cos, CumSum, DepthToSpace, DequantizeLinear, Div, Dropout, Equal, Erf, Exp, Expand,
          Flatten, Floor, Gather, GatherND, Gemm, GlobalAveragePool, GRU, HardSigmoid, Identity,
          InstanceNormalization, LeakyRelu, Less, Log, LogSoftmax, LRN, LSTM, MatMul, Max, MaxPool, Mean, Min, Mul,
          Neg, NonMaxSuppression, Not, Or, Pad, Pow, PRelu, QuantizeLinear, Reciprocal, ReduceL2, ReduceMax,
          ReduceMean, ReduceMin, ReduceProd, ReduceSum, ReduceSumSquare, Relu, Reshape, Resize, RNN, RoiAlign,
          ScatterND, Sigmoid, Sign, Sin, Slice, Softmax, SpaceToDepth, Split, Sqrt, Squeeze, Sub, Sum, Tanh, Tile,
          TopK, Transpose, Unsqueeze, Upsample, Where, Xor]
    verdict: supported
  - ops: [Constant]
    verdict: folded
    rules:
      - {when: opset >= 12, require: present(attr.value), why: "Only the attribute “value” is read, not value_int and its kin."}
  - ops: [Shape]
    verdict: folded
    rules:
      - {when: opset >= 15, require: attr.start == 0 and not present(attr.end), else: doubtful, code: wrong-result, why: start and end are ignored.}
  - ops: [ConstantOfShape, NonZero, Range]
    verdict: supported
    rules:
      - {require: const(inputs), code: input-not-constant, why: It is evaluated while loading and needs constant inputs.}
  - ops: [ConstantOfShape]
    rules:
      - {require: "type(out0) in {f32, i32, i64}", code: type-unsupported, why: "The value must be float32, int32 or int64."}
  - ops: [If]
    verdict: supported
    rules:
      - {require: const(in0), code: input-not-constant, why: "If is inlined while loading, so its condition must be constant."}
      - {require: len(outputs) == 1, why: Each branch must have one output.}
  - ops: [Loop]
    verdict: supported
    rules:
      - {require: const(in0) and const(in1), code: input-not-constant, why: "Loop is unrolled while loading, so its count and condition must be constant."}
      - {when: const(in0), require: value(in0) <= 20, else: doubtful, code: size-unsupported, why: More than 20 turns need -loop-unroll-limit.}
  - ops: [Clip, Expand, Pad, QuantizeLinear, Reshape, Slice, Tile, TopK, Upsample]
    rules:
      - {require: "const(inputs[1:])", code: input-not-constant, why: Every input after the first must be a constant.}
  - ops: [NonMaxSuppression]
    rules:
      - {require: "const(inputs[2:])", code: input-not-constant, why: The limits and thresholds must be constants.}
  - ops: [ArgMax, ArgMin]
    rules:
      - {require: attr.select_last_index == 0, else: doubtful, code: wrong-result, why: select_last_index is ignored.}
  - ops: [AveragePool, MaxPool]
    rules:
      - {require: rank(in0) in 3..4, code: rank-unsupported, why: Pooling works on one or two spatial axes.}
      - {require: attr.ceil_mode == 0 and attr.dilations == 1, else: doubtful, code: wrong-result, why: ceil_mode and dilations are ignored.}
  - ops: [BatchNormalization]
    rules:
      - {require: not used(out1), why: Only the first output is produced.}
  - ops: [Cast]
    rules:
      - require: attr.to in {f32, f16, bf16, f64, i32, i64, bool} and type(in0) not in {i8, u8, i16}
        code: type-unsupported
        why: Narrow integers load as quantized types and cannot be cast.
  - ops: [Conv]
    rules:
      - {require: rank(in0) in 3..5, code: rank-unsupported, why: Conv works on one to three spatial axes.}
      - {when: rank(in0) == 5, require: attr.dilations == 1, code: attribute-unsupported, why: A 3-D Conv cannot be dilated.}
  - ops: [ConvTranspose, GlobalAveragePool]
    rules:
      - {require: rank(in0) == 4, code: rank-unsupported, why: Only the 2-D form loads.}
  - ops: [CumSum]
    rules:
      - {require: const(in1) and value(in1) == 0, why: The axis must be a constant 0.}
  - ops: [DequantizeLinear]
    rules:
      - {require: producer(in0) == "QuantizeLinear", else: doubtful, code: wrong-result, why: Its scale and zero point are ignored; they come from the input's type.}
  - ops: [Expand]
    rules:
      - {require: size(in1) >= rank(in0) or value(in1) == 1, else: doubtful, code: wrong-result, why: A shape shorter than the input's rank is aligned from the left.}
  - ops: [Gather, ScatterND]
    rules:
      - {when: opset >= 11 and computable(in1), require: value(in1) >= 0, else: doubtful, code: wrong-result, why: A negative index is read as unsigned., source: graph}
  - ops: [Gemm]
    rules:
      - require: same(shape(in2), shape(out0)[1:]) or same(shape(in2), shape(out0)) or (const(in2) and same(shape(in2), [1, shape(out0)[1]]))
        why: C is not broadcast. It must have one element for each column, or the shape of the result.
        source: graph
  - ops: [GRU, LSTM, RNN]
    rules:
      - {require: not present(attr.clip) and present(attr.hidden_size), code: attribute-unsupported, why: "clip is refused, and hidden_size is needed."}
  - ops: [LogSoftmax, Softmax]
    rules:
      - {require: rank(in0) >= 2 and (opset != 13 or rank(in0) == 4), code: rank-unsupported, why: "It needs rank 2 or more, and at opset 13 exactly 4."}
      - when: opset > 13
        require: (present(attr.axis) and attr.axis == rank(in0) - 1) or (rank(in0) == 2 and attr.axis != 0)
        else: doubtful
        code: wrong-result
        why: Above opset 13 it is read with the old meaning, which flattens all axes from “axis” on and takes 1 by default.
  - ops: [MatMul]
    rules:
      - {require: rank(in1) >= 2 and rank(in1) <= rank(in0), code: rank-unsupported, why: "The second operand needs rank 2 or more, and no more than the first.", source: graph}
      - when: rank(in1) > 2 and rank(in1) <= rank(in0)
        require: same(shape(in0)[:-2], shape(out0)[:-2]) and product(shape(in1)[:-2]) in {1, product(shape(in0)[:-2])}
        why: The batch axes are not broadcast, unless the second operand is a single matrix.
        source: graph
  - ops: [Max, Min]
    rules:
      - {require: len(inputs) <= 2, else: doubtful, code: wrong-result, why: Inputs after the second are ignored.}
  - ops: [Pad]
    rules:
      - {require: attr.mode == "constant", code: attribute-unsupported, why: Only constant padding is lowered., source: backend}
      - {when: opset >= 18, require: not present(in3), code: attribute-unsupported, why: The pads must be given for all axes.}
      - {require: value(in1) >= 0, why: Pads cannot be negative., source: backend}
  - ops: [QuantizeLinear]
    rules:
      - {require: size(in1) == 1, why: "It takes one scale for the whole tensor, not one for each channel."}
      - {require: "type(in0) in {f32, i32} and type(out0) in {i8, u8}", code: type-unsupported, why: It quantizes float32 or int32 to 8 bits.}
  - ops: [ReduceL2, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum, ReduceSumSquare]
    rules:
      - {when: opset >= 13, require: not present(in1), else: doubtful, code: wrong-result, why: "Axes given as an input are ignored, and all axes are reduced. Use opset 12 or lower."}
  - ops: [ReduceMean]
    rules:
      - require: >-
          rank(in0) == 1 or ((present(attr.axes) or present(in1))
          and (len(attr.axes) == 1 or (rank(in0) == 4 and len(attr.axes) == 2 and axis(attr.axes, in0) >= 2)))
        else: doubtful
        why: It is lowered for one axis only, or for the height and width of an image.
        source: backend
  - ops: [Resize]
    rules:
      - {require: 'present(attr.mode) and attr.mode != "cubic"', code: attribute-unsupported, why: mode must be written out as nearest or linear.}
      - {require: "const(inputs[1:])", code: input-not-constant, why: Every input after the first must be a constant.}
      - {when: opset >= 13, require: present(in2), why: "The scales must be present, even if empty."}
      - when: opset >= 11
        require: attr.coordinate_transformation_mode == "asymmetric" and (attr.mode != "nearest" or attr.nearest_mode == "floor") and attr.exclude_outside == 0
        code: attribute-unsupported
        why: Only asymmetric coordinates load, and nearest must round down.
      - {require: rank(in0) == 4 or (attr.mode == "nearest" and rank(in0) in 3..6), code: rank-unsupported, why: "Linear needs rank 4, and nearest rank 3 to 6."}
  - ops: [ScatterND]
    rules:
      - {require: attr.reduction == "none", else: doubtful, code: wrong-result, why: The reduction is ignored.}
  - ops: [Slice]
    rules:
      - {require: value(in4) == 1, why: All steps must be 1.}
      - {when: opset >= 10 and present(in3), require: value(in3) >= 0, why: Axes given as an input cannot be negative.}
      - when: not present(in3) and not present(attr.axes)
        require: not present(in4) and len(value(in1)) == rank(in0)
        why: "Without axes, it needs a start for every axis and no steps."
  - ops: [Split]
    rules:
      - {when: opset >= 13, require: not present(in1), else: doubtful, code: wrong-result, why: Sizes given as an input are ignored. Use opset 12 or lower.}
      - {when: opset >= 18 and not present(in1), require: "shape(in0)[attr.axis] % len(outputs) == 0", why: "Without sizes, the parts must be equal.", source: graph}
  - ops: [Squeeze, Unsqueeze]
    rules:
      - {when: opset >= 13, require: not present(in1), why: "The axes are read from an attribute only, so the form of opset 13 and later does not load."}
      - {require: present(attr.axes) or present(in1), why: The axes must be written out.}
  - ops: [TopK]
    rules:
      - {require: "axis(attr.axis, in0) == rank(in0) - 1", code: attribute-unsupported, why: TopK works on the last axis only.}
      - {require: attr.largest == 1, else: doubtful, code: wrong-result, why: “largest” is ignored.}
  - ops: [Upsample]
    rules:
      - {require: attr.mode == "nearest" and rank(in0) in 4..5, code: attribute-unsupported, why: Only nearest upsampling at rank 4 or 5 loads.}
      - {require: "opset in {7, 9}", code: opset-unsupported, why: Upsample loads only at opsets 7 and 9.}
logs:
  name: Glow
  recognise: ['model-compiler', 'MODEL_LOADER_', 'ONNXModelLoader', 'ProtobufLoader', 'exitOnError\(Error\)', 'For comparison `LHS']
  messages:
    - match: 'could not find constant with name (?<tensor>\S+)'
      stage: import
      code: input-not-constant
      why: The loader needs the tensor {tensor} as a constant, and could not fold what computes it.
    - {match: 'Failed to load operator (?<op>\w+)', stage: import, code: operator-unsupported, why: "Glow has no ONNX loader for {op}, on any back end."}
    - {match: 'No node under name (?<tensor>\S+)', stage: import, code: node-order, why: "Nodes load in file order, and nothing before this one produces {tensor}."}
    - {match: 'Resize Scales Tensor ''(?<tensor>[^'']*)'' is not Constant', stage: import, points_to: input-not-constant, why: The scales of a Resize must be present and constant.}
    - {match: 'ONNX model symbol ''(?<dim>[^'']+)'' is undefined', stage: import, code: dynamic-shape, why: "The dimension {dim} needs a size. Pin it, or pass -onnx-define-symbol."}
    - {match: 'has no ''dim_value'' or ''dim_param'' field', stage: import, points_to: dynamic-shape, why: An input has a dimension without a size.}
    - {match: 'Unsupported Tensor format for \w+, name: (?<tensor>\S+)', stage: load, code: external-data, why: "The bytes of {tensor} are not in the model file. Embed the external data."}
    - {match: 'how to convert ONNX tensor data type (?<type>\d+)', stage: import, points_to: type-unsupported, why: "Glow cannot load ONNX's type number {type}."}
    - {match: 'Operator-''(?<node>[^'']*)'', opset_version-\d+, ir_version-\d+\] : (?<reason>.*)', stage: import, why: "The loader refused this node: {reason}"}
    - {match: 'Unsupported node(?:\(s\))? found ', stage: compile, points_to: type-unsupported, why: "The model loaded, but the back end lacks a kernel for a node, usually because of its type."}
    - {match: 'Non-constant (?:shape tensors|k)', stage: import, points_to: input-not-constant, why: An input must be a constant.}
    - {match: 'Only constant (?:Repeats|condition)', stage: import, points_to: input-not-constant, why: An input must be a constant.}
    - {match: 'Tensor is not Constant', stage: import, points_to: input-not-constant, why: An input must be a constant.}
    - {match: 'Expect constant for m(?:in|ax) value', stage: import, points_to: input-not-constant, why: The limits of a Clip must be constants.}
    - {match: 'step!=1 is currently not supported', stage: import, points_to: form-unsupported, why: The steps of a Slice must be 1.}
    - {match: 'SoftMax 13 input dims must be 4', stage: import, points_to: rank-unsupported, why: "At opset 13, Softmax needs rank 4. Use opset 12."}
    - {match: 'only handles 2D pooling', stage: import, points_to: rank-unsupported, why: Pooling works on at most two spatial axes.}
    - {match: 'Exceed the unroll limit', stage: import, points_to: size-unsupported, why: A Loop has more turns than -loop-unroll-limit allows.}
    - {match: '''asymmetric'' coordinate transformation', stage: import, points_to: attribute-unsupported, why: Resize loads only with asymmetric coordinates.}
    - {match: 'ir_version < 3 is too old', stage: load, code: ir-unsupported, why: The IR version must be at least 3.}
    - {match: 'The opset of this ONNX model is not supported', stage: load, why: "Glow found no import with an empty domain; it does not accept the spelling ai.onnx."}
    - {match: 'Failed to parse ModelProto', stage: load, why: "The file is over 2 GiB, cut short or not an ONNX model."}
    - match: 'Input C size invalid'
      stage: compile
      ops: [Gemm]
      require: rank(in2) == 1 and same(shape(in2), shape(out0)[1:]) or same(shape(in2), shape(out0)) or not present(in2)
      why: This release does not broadcast a Gemm's C. It must have one element for each column, or the shape of the result.
