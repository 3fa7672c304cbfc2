format: 1
id: tensorrt-8.6
name: TensorRT 8.6
version: "8.6 GA"
inherits: tensorrt-base
about: The ONNX parser's checks for the GPU. The closed builder can still refuse a parsed model, and DLA is not covered.
source: importer
import: {functions: custom}
model:
  - {require: opset <= 17, else: doubtful, code: opset-unsupported, why: "Opsets above 17 are not documented, and newer attributes may be ignored.", source: table}
nodes:
  - require: type(outputs) not in {bf16, i4, u4, f8e4m3fn, f8e4m3fnuz, f8e5m2, f8e5m2fnuz, f4e2m1}
    code: type-unsupported
    why: TensorRT 8.6 has no such tensor type.
operators:
  - ops: [Relu]
    rules:
      - {id: activation-type, require: "type(in0) not in {i32, i64}", code: type-unsupported, why: "It takes no int32, to which this release also narrows int64."}
  - ops: [Sign]
    rules:
      - {require: "type(in0) not in {i32, i64}", code: type-unsupported, why: "It takes no int32, to which this release also narrows int64."}
  - ops: [Pow]
    rules:
      - {require: "type(in1) not in {i32, i64}", code: type-unsupported, why: It takes no integers.}
  - ops: [DequantizeLinear, QuantizeLinear]
    rules:
      - {require: present(in2), why: The zero point must be written out.}
  - ops: [InstanceNormalization]
    rules:
      - {require: "const(inputs[1:])", code: input-not-constant, why: "The plugin that runs it by default needs the scale and bias as initializers."}
      - {require: rank(in0) in 3..5, code: rank-unsupported, why: It works on one to three spatial axes.}
  - ops: [Einsum]
    rules:
      - {require: 'not matches(attr.equation, "\.|([a-z])[a-z]*\1")', code: attribute-unsupported, why: Ellipses and diagonals are refused., source: table}
  - ops: [If]
    rules:
      - id: branch-ranks
        require: same(rank(branch_outputs(attr.then_branch)), rank(branch_outputs(attr.else_branch)))
        else: doubtful
        code: branch-shapes-differ
        why: The branches give tensors of different ranks, which must at least broadcast.
        source: table
  - ops: [Pad]
    rules:
      - {id: pad-mode, require: attr.mode != "wrap", code: attribute-unsupported, why: Wrap padding is refused.}
      - {require: const(in3), code: input-not-constant, why: The axes must be an initializer.}
  - ops: [Resize]
    rules:
      - id: resize-options
        require: attr.antialias == 0 and attr.keep_aspect_ratio_policy == "stretch"
        else: doubtful
        code: wrong-result
        why: Antialiasing and aspect ratio policies are ignored.
  - ops: [ScatterElements, ScatterND]
    rules:
      - {id: scatter-reduction, require: attr.reduction == "none", else: doubtful, code: wrong-result, why: The reduction is ignored.}
  - ops: [Slice]
    rules:
      - {require: computable(in3), code: input-not-constant, why: The axes must be an initializer.}
      - {when: computable(in3), require: const(in3), else: doubtful, code: input-not-constant, why: "The axes must be an initializer, and these are computed."}
