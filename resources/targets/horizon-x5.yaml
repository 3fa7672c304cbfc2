format: 1
id: horizon-x5
name: Horizon RDK X5
version: hb_mapper 1.24.3, march bayes-e
inherits: horizon-mapper
chip: bayes-e
about: Measured with hb_mapper checker, without a board; most size limits come from the vendor's table. A node that meets every BPU rule is eligible, but the mapper may still leave it on the CPU beside its neighbours. A model needs at least one BPU node, which is not checked.
source: measured
nodes:
  - when: not fallback and static(outputs) and op not in {"Gather", "Shape", "Size"}
    require: shape(in0) <= 65536 and shape(out0) <= 65536 and bytes(outputs) <= 4294967296
    else: fallback
    code: size-unsupported
    why: A tensor on the BPU has dimensions up to 65536, and at most 1 GB once quantized.
operators:
  - ops: [Add, Div, Max, Min, Mul, Sub, Sum]
    rules:
      - {require: const(inputs) or ((const(in0) or rank(in0) > 0) and (const(in1) or rank(in1) > 0)), else: fallback, code: rank-unsupported, why: The BPU takes a scalar only as a constant.}
      - when: rank(out0) > 4 and not same(shape(in0), shape(in1)) and size(in0) > 1 and size(in1) > 1
        require: count(shape(out0) > 1) <= 4
        else: fallback
        code: rank-unsupported
        why: Above rank 4, the BPU takes a broadcast only if its axes merge into four.
  - ops: [ArgMax, ArgMin]
    rules:
      - {require: "shape(in0)[1] <= 8191", else: fallback, why: The BPU searches only up to 8191 channels., source: manual}
  - ops: [AveragePool]
    rules:
      - {require: attr.kernel_shape <= 256 and product(attr.kernel_shape) <= 8192 and attr.strides <= 256 and attr.pads <= 255, else: fallback, code: size-unsupported, why: The BPU takes kernels of up to 8192 cells with sides up to 256., source: manual}
  - ops: [MaxPool]
    rules:
      - {require: attr.kernel_shape <= 256 and attr.strides <= 256 and attr.pads <= 256, else: fallback, code: attribute-unsupported, why: "The BPU takes kernels, strides and pads up to 256."}
  - ops: [GlobalMaxPool]
    rules:
      - {require: "shape(in0)[2:] <= 256", else: fallback, code: size-unsupported, why: The BPU pools at most 256 by 256.}
  - ops: [Clip, Relu]
    rules:
      - when: rank(in0) == 2 and producer(in0) not in {"Gemm", "MatMul"}
        require: shape(in0)[0] <= 4096 and shape(in0)[1] <= 65536
        else: doubtful
        code: size-unsupported
        why: After a BPU node, the mapper puts it on the BPU at any size, and the compiler then fails beyond 4096 by 65536.
  - ops: [Conv]
    rules:
      - {require: rank(in0) in 4..5, else: fallback, code: rank-unsupported, why: The BPU takes only 2-D and 3-D convolutions.}
      - {require: "shape(in0)[0] <= 4096", else: fallback, code: size-unsupported, why: The BPU takes batches up to 4096.}
      - when: rank(in0) == 4 and any(attr.dilations > 1)
        require: attr.dilations <= 18 and attr.strides == 1
        else: fallback
        code: attribute-unsupported
        why: The BPU dilates up to 18, with stride 1.
      - when: rank(in0) == 5
        require: attr.group == 1 and attr.dilations == 1 and shape(in1)[3:] <= 31 and attr.pads[0] <= shape(in1)[2] / 2
        else: fallback
        code: attribute-unsupported
        why: A 3-D convolution on the BPU has no groups or dilation, kernels up to 31, and pads its depth by at most half the kernel.
      - {when: rank(in0) == 5 and not fallback, require: present(attr.dilations), code: attribute-unsupported, why: The mapper fails on a 3-D convolution that leaves dilations out.}
  - ops: [ConvTranspose]
    rules:
      - require: shape(in1)[:2] <= 2048 and shape(in1)[2:] <= 14 and attr.strides <= 14 and attr.dilations == 1 and attr.output_padding <= 1
        else: fallback
        code: attribute-unsupported
        why: The BPU takes up to 2048 channels, and kernels and strides up to 14, without dilation.
        source: manual
  - ops: [DepthToSpace]
    rules:
      - {require: attr.blocksize > 1, else: fallback, code: attribute-unsupported, why: The BPU takes only a blocksize above 1.}
  - ops: [Expand, Tile]
    rules:
      - {require: "rank(in0) == rank(out0) and count(shape(in0) != shape(out0)) <= 1", else: fallback, why: The BPU repeats along one axis only.}
  - ops: [Gather]
    rules:
      - {require: rank(inputs) <= 4 and rank(out0) in 1..4, else: fallback, code: rank-unsupported, why: The BPU gathers only up to rank 4.}
      - {require: const(in1) or type(in1) == i32, else: fallback, code: type-unsupported, why: The BPU takes run-time indices only as int32.}
  - ops: [InstanceNormalization]
    rules:
      - {require: rank(in0) <= 4, else: fallback, code: rank-unsupported, why: The BPU normalizes only up to rank 4.}
  - ops: [MatMul]
    rules:
      - when: not any(const(inputs))
        require: shape(in0)[-2:] <= 8192 and shape(in1)[-2:] <= 8192 and shape(out0)[:-2] <= 4096
        else: fallback
        code: size-unsupported
        why: The BPU takes matrices up to 8192 and batches up to 4096.
        source: manual
      - when: rank(in0) == rank(in1)
        require: (same(shape(in0)[:-2], shape(out0)[:-2]) or shape(in0)[:-2] == 1) and (shape(in1)[:-2] == 1 or shape(in1)[:-3] == shape(out0)[:-3] or (rank(in0) == 5 and shape(in1)[0] == shape(out0)[0] and shape(in1)[1:3] == 1))
        else: fallback
        why: The BPU broadcasts all leading axes of the first operand or none, and only the trailing ones of the second.
  - ops: [Pad]
    rules:
      - {require: rank(in0) <= 4 and attr.mode != "reflect", else: fallback, code: attribute-unsupported, why: "The BPU pads only images, with a constant or their edge."}
  - ops: [ReduceL1, ReduceL2, ReduceMax, ReduceMean, ReduceSum]
    rules:
      - require: rank(in0) <= 5 and (present(attr.axes) or present(in1)) and (len(attr.axes) == 1 or (op == "ReduceMean" and rank(in0) == 4 and same(axis(attr.axes, in0), [2, 3])))
        else: fallback
        code: attribute-unsupported
        why: The BPU reduces one axis of a tensor of up to rank 5, or averages over height and width.
      - {when: len(attr.axes) == 1, require: size(in0) <= 8192 * size(out0), else: fallback, code: size-unsupported, why: The BPU reduces at most 8192 elements.}
  - ops: [ReduceMax]
    rules:
      - {when: not fallback, require: rank(in0) > 1, code: rank-unsupported, why: The compiler crashes on the maximum of a vector.}
  - ops: [Reshape]
    rules:
      - when: not fallback and rank(in0) == 4 and rank(out0) == 4 and same(shape(in0)[:2], shape(out0)[:2]) and not same(shape(in0), shape(out0))
        require: value(in1) != -1
        else: doubtful
        code: form-unsupported
        why: The mapper can fail on a size of -1 where a Reshape changes only height and width.
  - ops: [Resize, Upsample]
    rules:
      - {when: attr.mode == "nearest" and rank(in0) == 4, require: "shape(out0)[2:] <= 32 * shape(in0)[2:]", else: fallback, why: "By nearest, the BPU enlarges at most 32 times."}
  - ops: [TopK]
    rules:
      - {require: attr.sorted == 1, code: attribute-unsupported, why: The compiler fails unless the results are sorted.}
  # What the CPU kernels refuse, of the nodes that this BPU leaves to them.
  - ops: [Conv, ConvTranspose]
    rules:
      - when: fallback
        require: same(attr.pads[:rank(in0) - 2], attr.pads[rank(in0) - 2:])
        code: attribute-unsupported
        why: On the CPU, padding must be the same on both sides.
patterns:
  - id: pad-into-conv
    match:
      - pad = Pad(x) if attr.mode == "constant" and not same(attr.pads[:rank(in0)], attr.pads[rank(in0):])
      - conv = Conv(pad) if rank(in0) == 4 and any(attr.dilations > 1) and (any(attr.dilations > 18) or any(attr.strides > 1))
    marks: [conv]
    verdict: unsupported
    code: attribute-unsupported
    why: The mapper merges the Pad into this convolution, and on the CPU padding must be the same on both sides.
  - id: step-of-lstm
    match:
      - steps = LSTM(_) if shape(in0)[1] > 1 and attr.direction == "forward"
      - ordered = Transpose?(steps)
      - squeezed = Reshape|Squeeze(ordered)
      - turned = Transpose(squeezed)
      - step = Gather(turned) if const(in1) and rank(in1) == 0
    marks: [step]
    verdict: unsupported
    code: form-unsupported
    why: With a batch above 1, the mapper fails on a Gather from the transposed steps of an LSTM.
  - id: best-of-softmax
    match:
      - raised = Exp(_)
      - total = ReduceSum(raised)
      - shares = Div(raised, total)
      - turned = Transpose(shares)
      - best = ArgMax(turned) if rank(in0) == 4 and axis(attr.axis, in0) == 1 and any(consumers(in0) == "ReduceMax")
    marks: [best]
    verdict: doubtful
    code: form-unsupported
    why: The mapper can crash where ArgMax and ReduceMax both read a Softmax that is written out and transposed.
  - id: scales-between-layers
    match:
      - layer = MatMul(_) if const(in1) and rank(in0) == 3
      - biased = Add(layer, _) if any(const(inputs))
      - scaled = Mul(biased, _) if any(const(inputs)) and rank(inputs) == 3
      - again = Mul(scaled, _) if any(const(inputs)) and any(size(inputs) == 1)
      - shifted = Add(again, _) if any(const(inputs)) and rank(inputs) == 3
      - next = MatMul(shifted) if const(in1)
    marks: [again]
    verdict: doubtful
    code: form-unsupported
    why: The mapper can crash on two constant factors in a row between linear layers.
logs:
  recognise: ['bayes']
