format: 1
id: opencv-base
name: OpenCV DNN, every release
abstract: true
inherits: onnx
host: false
about: What OpenCV 4 and 5 share. Before the import, both look for groups of nodes to fuse. They go by operators alone, and take for granted which operands are constants and which are one tensor.
sources:
  measured: OpenCV 4.13 and 5.1, running test models and comparing their values
  simplifier: OpenCV 4.12 and 5.1, ONNX graph simplifier
unlisted: {verdict: unsupported, why: The importer cannot create a layer for this operator.}
custom: {verdict: unsupported, why: The importer cannot create a layer for this operator unless you register one.}
model:
  - {require: opset <= 27, else: doubtful, code: opset-unsupported, why: "The importer takes any opset, but does not know what later ones have changed."}
inputs:
  - {require: is_tensor(tensor), code: type-unsupported, why: There are no sequences or optionals.}
nodes:
  - {when: op == "LSTM", require: not present(attr.clip) and attr.input_forget == 0, code: wrong-result, why: clip and input_forget are ignored.}
# A later pattern takes the place of an earlier one. So each fusion has one for all that the importer
# takes for it, and then one for the spelling that it gets right.
patterns:
  - match:
      - gate = HardSigmoid(_) if present(attr.beta) and attr.beta == 0.5 and abs(attr.alpha - 0.16666667) < 0.00000001
      - y = Mul(_, gate)
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: The importer takes this for a HardSwish although the gate is computed from another tensor, and gives wrong values.
  - match: [gate = HardSigmoid(x), "y = Mul(x, gate)"]
    marks: [y]
    verdict: supported

  - match: ["scaled = Div(_, _)", erf = Erf(scaled), "shifted = Add(erf, _)", "inner = Mul(_, shifted)", "y = Mul(inner, _)"]
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: &gelu The importer takes this for a GELU, and crashes since the constants are not where it expects them.
  - match:
      - scaled = Div(x, _) if stored(in1)
      - erf = Erf(scaled)
      - shifted = Add(erf, _) if stored(in1)
      - inner = Mul(x, shifted)
      - y = Mul(inner, _) if stored(in1)
    marks: [y]
    verdict: supported

  - match:
      - square = Mul(_, _)
      - cube = Mul(_, square)
      - term = Mul(_, cube)
      - sum = Add(_, term)
      - scaled = Mul(_, sum)
      - tanh = Tanh(scaled)
      - shifted = Add(_, tanh)
      - inner = Mul(_, shifted)
      - y = Mul(_, inner)
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: *gelu
  - match:
      - square = Mul(x, x)
      - cube = Mul(x, square)
      - term = Mul(_, cube) if stored(in0)
      - sum = Add(x, term)
      - scaled = Mul(_, sum) if stored(in0)
      - tanh = Tanh(scaled)
      - shifted = Add(_, tanh) if stored(in0)
      - inner = Mul(x, shifted)
      - y = Mul(_, inner) if stored(in0)
    marks: [y]
    verdict: supported

  # Whether this one is fused also depends on the shapes that the file stores.
  - match:
      - mean = ReduceMean(_) if not present(in1) and axis(attr.axes[-1], in0) == rank(in0) - 1
      - centred = Sub(_, mean)
      - squared = Pow(centred, _)
      - variance = ReduceMean(squared)
      - padded = Add(variance, _)
      - deviation = Sqrt(padded)
      - normal = Div(centred, deviation)
      - scaled = Mul(normal, _)
      - y = Add(scaled, _)
    marks: [y]
    verdict: doubtful
    code: fusion-faulty
    why: The importer may take this for a LayerNormalization, whose scale and bias it expects as the second operands and as constant vectors.
  - match:
      - mean = ReduceMean(x)
      - centred = Sub(x, mean)
      - squared = Pow(centred, _) if stored(in1)
      - variance = ReduceMean(squared)
      - padded = Add(variance, _) if stored(in1)
      - deviation = Sqrt(padded)
      - normal = Div(centred, deviation)
      - scaled = Mul(normal, _) if stored(in1) and same(shape(in1), shape(out0)[-1:])
      - y = Add(scaled, _) if stored(in1) and same(shape(in1), shape(out0)[-1:])
    marks: [y]
    verdict: supported

  - match: [norm = ReduceL2(_) if not present(in1), "y = Div(_, norm)"]
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: &normalize The importer takes this for the normalisation of one tensor along one axis, which it is not.
  - match: [norm = ReduceL2(x) if len(attr.axes) == 1 and attr.keepdims == 1, "y = Div(x, norm)"]
    marks: [y]
    verdict: supported
  - match:
      - norm = ReduceL2(_) if not present(in1) and (not present(attr.axes) or len(attr.axes) != 1)
      - clipped = Clip(norm)
      - spread = Expand(clipped, _)
      - y = Div(_, spread)
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: *normalize

  - match:
      - exp = Exp(_)
      - sum = ReduceSum(exp) if not present(in1) and (not present(attr.axes) or len(attr.axes) != 1)
      - y = Div(exp, sum)
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: *normalize
  - match:
      - most = ReduceMax(_) if not present(in1) and (not present(attr.axes) or len(attr.axes) != 1)
      - shifted = Sub(_, most)
      - exp = Exp(shifted)
      - sum = ReduceSum(exp) if present(in1)
      - y = Div(exp, sum)
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: *normalize

  - match: [exp = Exp(_), "sum = Add(exp, _)", y = Log(sum)]
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: The importer takes this for a Softplus although it does not add 1, and gives wrong values.
  - match: [exp = Exp(_), "sum = Add(exp, _) if stored(in1) and value(in1) == 1", y = Log(sum)]
    marks: [y]
    verdict: supported
  - match: [exp = Exp(_), "sum = Add(exp, _) if stored(in0) and value(in0) == 1", y = Log(sum)]
    marks: [y]
    verdict: supported

  - match: [soft = Softplus(_), gate = Tanh(soft), "y = Mul(_, gate)"]
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: The importer takes this for a Mish although the gate is computed from another tensor, and gives wrong values.
  - match: [soft = Softplus(x), gate = Tanh(soft), "y = Mul(x, gate)"]
    marks: [y]
    verdict: supported

  - match: ["scaled = Div(_, _)", elu = Elu(scaled), "y = Mul(_, elu)"]
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: The importer takes this for a Celu, and crashes unless its factors come from Constant nodes.
  - match:
      - scaled = Div(_, _) if producer(in1) == "Constant"
      - elu = Elu(scaled)
      - y = Mul(_, elu) if producer(in0) == "Constant"
    marks: [y]
    verdict: supported

  - match:
      - product = MatMul(_, _) if stored(in1) and not stored(in0)
      - y = Add(product, _) if (stored(in1) and (rank(in0) < rank(out0) or size(in0) < size(out0))) or (stored(in0) and (rank(in1) < rank(out0) or size(in1) < size(out0)))
    marks: [y]
    verdict: unsupported
    code: fusion-faulty
    why: The importer takes the constant for the bias of the MatMul, and fails since it enlarges the result.
logs:
  name: OpenCV DNN
  release: ['OpenCV\((?<release>\d+\.\d+\.\d+)']
  recognise: ['OpenCV\(', 'modules/dnn/']
  messages:
    - {match: 'Failed to parse ONNX model: ', stage: load, why: "The file is cut short, over 2 GiB or not an ONNX model."}
    - {match: 'read ONNX file: ', stage: load, code: caller-error, why: The file cannot be opened. Check its path.}
    - {match: 'Requested blob .*not found', stage: run, why: "OpenCV has no input or output of this name. Either the name is mistaken, or the importer has dropped that tensor."}
