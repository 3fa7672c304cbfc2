# Written by opmend probe, from the toolchain's own answers.

format: 1
id: onnxruntime
inherits: onnxruntime
version: "1.26.0"
sources:
  probe: opmend probe, on ONNX Runtime 1.26.0
operators:
  - ops: [AffineGrid]
    rules:
      - {require: type(in0) != f16, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [Attention]
    exempt:
      - {from: type-unsupported, when: type(in0) == f64 and type(in1) == f64 and type(in2) == f64 and type(out0) == f64 and not computable(in0) and not computable(in1) and not computable(in2) and not present(in3) and not present(in4) and not present(in5) and attr.is_causal == 0 and not present(attr.is_causal) and not present(attr.kv_num_heads) and not present(attr.q_num_heads) and attr.qk_matmul_output_mode == 0 and not present(attr.qk_matmul_output_mode) and not present(attr.scale) and not present(attr.softcap) and not present(attr.softmax_precision) and rank(in0) == 4 and rank(in1) == 4 and rank(in2) == 4 and rank(out0) == 4 and static(in0) and static(in1) and static(in2) and static(out0) and len(outputs) == 1 and opset in 23..23}
  - ops: [CumSum, LpNormalization]
    rules:
      - {require: rank(in0) != 0, code: rank-unsupported, why: The toolchain refused this rank.}
  - ops: [GRU, HardSwish, LSTM]
    rules:
      - {require: type(in0) != f64, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [LeakyRelu]
    exempt:
      - {from: type-unsupported, when: type(in0) == f64 and type(out0) == f64 and not computable(in0) and present(attr.alpha) and rank(in0) == 4 and rank(out0) == 4 and static(in0) and static(out0) and opset in 16..29}
  - ops: [OneHot]
    rules:
      - {require: type(in2) != bool, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in2) != f64, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in2) != i32, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in2) != i8, code: type-unsupported, why: The toolchain refused this type.}
      - {require: type(in2) != u8, code: type-unsupported, why: The toolchain refused this type.}
  - ops: [PRelu]
    exempt:
      - {from: type-unsupported, when: "type(in0) == f64 and type(in1) == f64 and type(out0) == f64 and not computable(in0) and computable(in1) and stored(in1) and rank(in0) == 4 and rank(in1) == 3 and rank(out0) == 4 and static(in0) and static(in1) and static(out0) and not same(shape(in0), shape(in1)) and opset in 16..29"}
      - {from: type-unsupported, when: "type(in0) == i32 and type(in1) == i32 and type(out0) == i32 and not computable(in0) and not symbolic(in0) and computable(in1) and stored(in1) and rank(in0) == 4 and rank(in1) == 3 and rank(out0) == 4 and static(in0) and static(in1) and static(out0) and not same(shape(in0), shape(in1)) and opset in 16..29"}
      - {from: type-unsupported, when: "type(in0) == i64 and type(in1) == i64 and type(out0) == i64 and not computable(in0) and not symbolic(in0) and computable(in1) and stored(in1) and rank(in0) == 4 and rank(in1) == 3 and rank(out0) == 4 and static(in0) and static(in1) and static(out0) and not same(shape(in0), shape(in1)) and opset in 16..29"}
