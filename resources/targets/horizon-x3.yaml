format: 1
id: horizon-x3
name: Horizon RDK X3
version: hb_mapper 1.24.3, march bernoulli2
inherits: horizon-mapper
chip: bernoulli2
about: Measured with hb_mapper checker, without a board; most size limits come from the vendor's table. A node that meets every BPU rule is eligible, but the mapper often leaves it on the CPU unless a convolution comes before or after it. A model needs at least one BPU node, which is not checked.
source: measured
nodes:
  - when: not fallback and op not in {"AveragePool", "Flatten", "Gemm", "GlobalAveragePool", "Identity", "MatMul", "Shape", "Size"}
    require: any(rank(inputs) == 4) or (rank(in0) == 2 and producer(in0) in {"Gemm", "MatMul"})
    else: fallback
    code: rank-unsupported
    why: The BPU takes only four-dimensional tensors.
operators:
  - ops: [Equal, Expand, Flatten, Gather, GatherElements, Greater, Less, Max, Min, ReduceL1, ReduceL2, ReduceMax,
          ReduceSum, Reshape, Squeeze, Tile, TopK, Unsqueeze]
    rules:
      - {when: not fallback, require: false, else: fallback, code: operator-fallback, why: It runs on the ARM CPU.}
  - ops: [GRU, InstanceNormalization, LSTM]
    rules:
      - {when: not fallback, require: false, else: fallback, code: operator-fallback, why: "The mapper takes it apart, and some of the pieces run on the ARM CPU."}
  - ops: [Add, Div, Mul, Sub, Sum]
    rules:
      - when: rank(out0) == 4
        require: shape(out0)[1] <= 2048 and (same(shape(in0), shape(in1)) or shape(in1)[-2:] == 1 or shape(in0)[-2:] == 1)
        else: fallback
        why: The BPU combines images of up to 2048 channels, with an equal one or with one value for each channel.
        source: manual
  - ops: [Div, Mul]
    rules:
      - when: rank(out0) == 4 and shape(out0)[:2] > 1 and size(in0) > 1 and (const(in0) or rank(in0) == 4)
        require: size(in0) != product(shape(out0)[2:]) or size(in0) != product(shape(in0)[-2:])
        else: doubtful
        code: form-unsupported
        why: &plane If the node ends up on the BPU, the compiler crashes on an operand that all samples and channels share.
      - when: rank(out0) == 4 and shape(out0)[:2] > 1 and size(in1) > 1 and (const(in1) or rank(in1) == 4)
        require: size(in1) != product(shape(out0)[2:]) or size(in1) != product(shape(in1)[-2:])
        else: doubtful
        code: form-unsupported
        why: *plane
  - ops: [Sub]
    rules:
      - {require: any(const(inputs)), else: fallback, why: The BPU subtracts only constants.}
  - ops: [ArgMax]
    rules:
      - {require: "shape(in0)[1] <= 64", else: fallback, why: The BPU searches only up to 64 channels., source: manual}
  - ops: [ArgMin]
    rules:
      - {when: not fallback, require: false, code: operator-unsupported, why: The compiler crashes on an ArgMin over the channels of an image.}
  - ops: [AveragePool]
    rules:
      - {require: attr.kernel_shape <= 7, else: fallback, code: size-unsupported, why: The BPU takes kernels up to 7., source: manual}
  - ops: [MaxPool]
    rules:
      - {require: attr.kernel_shape <= 64 and attr.strides <= 185, else: fallback, code: attribute-unsupported, why: The BPU takes kernels up to 64 and strides up to 185.}
  - ops: [Concat]
    rules:
      - {when: rank(in0) == 4, require: "shape(out0)[1] <= 2048", else: fallback, code: size-unsupported, why: The BPU takes up to 2048 channels., source: manual}
  - ops: [Conv]
    rules:
      - when: const(in1) and shape(in1)[2:] <= 7
        require: rank(in0) != 3
        else: doubtful
        code: rank-unsupported
        why: A 1-D convolution runs on the CPU, and the mapper refuses a model that has no node on the BPU.
      - require: shape(in1)[2:] <= 7 and product(shape(in1)[1:]) <= 32768 and (shape(in1)[1] <= 2048 or (shape(in1)[1] <= 4096 and attr.group == 1 and attr.dilations == 1))
        else: fallback
        code: size-unsupported
        why: The BPU takes kernels up to 7 and 2048 channels in a group, or 4096 in a plain convolution.
        source: manual
      - when: any(attr.dilations > 1)
        require: log2(attr.dilations) % 1 == 0 and attr.dilations % attr.strides == 0 and attr.dilations[0] <= attr.dilations[1]
        else: fallback
        code: attribute-unsupported
        why: The BPU dilates by powers of 2 that the stride divides, and no more in height than in width.
  - ops: [ConvTranspose]
    rules:
      - require: shape(in1)[2:] in 2..14 and shape(in0)[1] <= 2048 and present(attr.strides) and attr.strides in {2, 4, 8} and attr.dilations == 1
        else: fallback
        code: attribute-unsupported
        why: The BPU takes kernels from 2 to 14 and strides of 2, 4 or 8, without dilation.
  - ops: [DepthToSpace]
    rules:
      - when: not (producer(in0) == "Conv" and is_output(out0))
        require: shape(out0)[1] % 4 == 0 and attr.blocksize == 2
        code: size-unsupported
        why: &fours The compiler fails unless the blocksize is 2 and the number of output channels is a multiple of 4.
      - {require: not is_output(out0), else: fallback, why: At the end of a model it runs on the ARM CPU.}
  - ops: [Gather]
    rules:
      - {require: type(in0) != i8, code: type-unsupported, why: The compiler crashes on int8 data.}
  - ops: [Gemm]
    rules:
      - {require: shape(in1) <= 16384, else: fallback, code: size-unsupported, why: The BPU takes up to 16384 channels., source: manual}
  - ops: [GlobalAveragePool]
    rules:
      - {require: "product(shape(in0)[2:]) <= 8192", else: fallback, code: size-unsupported, why: The BPU averages at most 8192 cells., source: manual}
  - ops: [GlobalMaxPool]
    rules:
      - {require: "shape(in0)[2:] <= 1024", else: fallback, code: size-unsupported, why: The BPU pools at most 1024 by 1024., source: manual}
  - ops: [GlobalMaxPool, MaxPool]
    rules:
      - when: rank(in0) <= 4 and shape(out0)[2:] == 1 and shape(in0)[2] > 1
        require: rank(in0) == 4 and shape(in0)[3] > 1
        else: doubtful
        code: form-unsupported
        why: If the node ends up on the BPU, the compiler crashes on the maximum of a whole signal or column.
  - ops: [LSTM]
    rules:
      - {require: "shape(in0)[1] == 1", else: doubtful, code: wrong-result, why: The mapper mixes up the samples of a batch.}
  - ops: [MatMul]
    rules:
      - require: shape(in1)[:-2] == 1 and rank(in0) <= 4 and (any(const(inputs)) or (rank(in0) == 4 and rank(in1) == 4 and shape(in0)[0] == 1))
        else: fallback
        why: The BPU multiplies only by one matrix, shared by the whole batch.
  - ops: [Pad]
    rules:
      - {require: 'attr.mode != "reflect" and same(shape(in0)[:2], shape(out0)[:2])', else: fallback, why: "The BPU pads only height and width, with a constant or the edge."}
  - ops: [PRelu]
    rules:
      - when: not fallback
        require: producer(in0) in {"BatchNormalization", "Conv"}
        else: doubtful
        code: form-unsupported
        why: The mapper can crash on a PRelu that does not follow a convolution.
  - ops: [ReduceMean]
    rules:
      - {require: "same(axis(attr.axes, in0), [2, 3])", else: fallback, code: attribute-unsupported, why: The BPU averages only over height and width.}
  - ops: [Resize, Upsample]
    rules:
      - when: attr.mode == "nearest" and rank(in0) == 4
        require: shape(out0)[2] / shape(in0)[2] <= shape(out0)[3] / shape(in0)[3]
        else: fallback
        why: By nearest, the BPU enlarges no more in height than in width.
  - ops: [Split]
    rules:
      - {require: "axis(attr.axis, in0) != 0 and shape(in0)[attr.axis] % len(outputs) == 0 and shape(in0)[attr.axis] % attr.split == 0", else: fallback, why: "The BPU splits only an axis other than the first, whose size each piece and the number of pieces divide.", source: manual}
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
      - conv = Conv(pad) if rank(in0) != 4 or any(shape(in1)[2:] > 7) or any(log2(attr.dilations) % 1 != 0)
    marks: [conv]
    verdict: unsupported
    code: attribute-unsupported
    why: The mapper merges the Pad into this convolution, and on the CPU padding must be the same on both sides.
  - match:
      - gate = Sigmoid|HardSigmoid(x)
      - passed = Identity?(gate)
      - same = Identity?(x)
      - y = Mul(same, passed)
    marks: [y]
    verdict: doubtful
    code: fusion-faulty
    why: &fused The mapper fuses this into an activation that only the BPU has, and fails if no BPU layer is beside it.
  - match:
      - 'layer = Conv|Gemm|MatMul(_) if const(in1) and (op != "Conv" or (rank(in0) == 4 and shape(in1)[2:] <= 7))'
      - x = Add|BatchNormalization?(layer)
      - gate = Sigmoid|HardSigmoid(x)
      - passed = Identity?(gate)
      - same = Identity?(x)
      - y = Mul(same, passed)
    marks: [y]
    verdict: supported
  - match:
      - scaled = Div|Mul(x, _)
      - erf = Erf(scaled)
      - shifted = Add(erf, _)
      - halved = Mul?(shifted, _) if any(const(inputs))
      - passed = Identity?(halved)
      - same = Identity?(x)
      - y = Mul(same, passed)
    marks: [y]
    verdict: doubtful
    code: fusion-faulty
    why: *fused
  - match:
      - 'layer = Conv|Gemm|MatMul(_) if const(in1) and (op != "Conv" or (rank(in0) == 4 and shape(in1)[2:] <= 7))'
      - x = Add|BatchNormalization?(layer)
      - scaled = Div|Mul(x, _)
      - erf = Erf(scaled)
      - shifted = Add(erf, _)
      - halved = Mul?(shifted, _) if any(const(inputs))
      - passed = Identity?(halved)
      - same = Identity?(x)
      - y = Mul(same, passed)
    marks: [y]
    verdict: supported
  # The mapper makes a DepthToSpace of these.
  - id: shuffle-inside
    match:
      - blocks = Reshape(_) if rank(in0) == 4
      - mixed = Transpose(blocks) if same(attr.perm, [0, 1, 4, 2, 5, 3]) or same(attr.perm, [0, 3, 4, 1, 5, 2])
      - image = Reshape(mixed) if rank(out0) == 4 and (shape(out0)[1] % 4 != 0 or shape(in0)[3] > 2) and same(shape(out0)[:2], shape(in0)[:2]) and shape(in0)[3] == shape(in0)[5] and not is_output(out0)
    verdict: unsupported
    code: size-unsupported
    why: *fours
logs:
  recognise: ['bernoulli']
