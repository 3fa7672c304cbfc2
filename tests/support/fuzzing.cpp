#include "fuzzing.h"

#include "core/analysis/metrics/tensorsummary.h"
#include "core/base/textfile.h"
#include "core/diagnosis/query.h"
#include "core/editing/literals.h"
#include "core/editing/textedits.h"
#include "core/io/files/load.h"
#include "core/model/queries.h"
#include "core/rewrite/offers.h"
#include "core/session/examples.h"
#include "core/targets/profile/profilereader.h"
#include "core/transforms/simplify.h"
#include "core/transforms/storage.h"
#include "core/view/scene.h"
#include "support.h"

#include <QDir>

namespace opmend {
namespace {

const Folder &fuzzFolder()
{
    static const Folder folder;
    return folder;
}

const Catalog &fuzzCatalog()
{
    static const Catalog catalog{QString()};
    return catalog;
}

const Model &fuzzModel()
{
    static const Model model = graph(
        R"((float[n,3,8,8] image, float[4,3,3,3] w_k, bool c) => (float[n,?] y) <int64[1] one = {1}, int64[1] rest = {-1}, int64[1] zero = {0}> {
        v = Conv <pads = [1, 1, 1, 1], strides = [2, 2]> (image, w_k) p = MaxPool <kernel_shape = [2, 2]> (v) t = Transpose <perm = [0, 2, 3, 1]> (p)
        s = Shape(t) b = Slice(s, zero, one) g = Concat <axis = 0> (b, rest) r = Reshape(t, g) e, f = Split <axis = 1, num_outputs = 2> (r)
        y = If <then_branch = a () => (float[n,?] u) { u = Softmax <axis = 1> (e) }, else_branch = d () => (float[n,?] w) { w = ReduceMean(f, one) }> (c) })");
    return model;
}

bool exercise(const Result<Model> &model)
{
    if (!model)
        return false;
    Diagnosis diagnosis = diagnose(*model, {builtIn("horizon-x5")});
    offerFixes(diagnosis);
    for (const TensorSite &site : allTensors(*model))
        summarise(site.tensor->count() < 1 << 16 ? site.tensor : int64List({})).has_value();
    for (const GraphId id : model->allGraphs())
        buildScene(*model, *diagnosis.analysis, {id},
                   [](const QString &text, TextStyle) { return 7.0 * double(text.size()); });
    textOf(diagnosis, model->mainGraph(), {});
    // Folding constants would start ONNX Runtime for each input.
    const Edit simplified = simplify(*model, {.skipped = {SimplifyGroup::Constants}});
    must(decodeModel(bytesOf(simplified.patch.after)));
    return true;
}

QByteArrayList modelSeeds()
{
    return {QByteArray::fromStdString(bytesOf(fuzzModel())),
            QByteArray::fromStdString(bytesOf(must(buildExample("shapes"))))};
}

QByteArray externalSeed()
{
    fuzzFolder().save(
        "seed.onnx",
        storeExternally(
            graph("(float[300] x, float[300] w_k) => (float[300] y) { y = Add(x, w_k) }"),
            WeightStorage::OneDataFile)
            .patch.after);
    return fuzzFolder().read("seed.onnx");
}

bool readText(const QByteArray &bytes)
{
    const Model &model = fuzzModel();
    checkText(model, textCommand(model, model.mainGraph(), {producerOf(model, "r")}, bytes, true));
    return exercise(perform(model, {textCommand(model, model.mainGraph(), {}, bytes)})
                        .map([](const Proposal &step) { return step.edit.patch.after; }));
}

bool readProfileText(const QByteArray &bytes)
{
    const Result<ProfilePtr> profile =
        readProfile(bytes, "fuzz.yaml", [](const QString &) { return fuzzCatalog().find("glow"); });
    return profile.map([](const ProfilePtr &target) { return diagnose(fuzzModel(), {target}); })
        .has_value();
}

bool readRecipe(const QByteArray &bytes)
{
    return Recipe::fromYaml(bytes)
        .and_then([](const Recipe &recipe) { return replay(recipe, fuzzModel(), fuzzCatalog()); })
        .has_value();
}

bool readLogText(const QByteArray &bytes)
{
    static const Analysis analysis = analyse(fuzzModel());
    return !readLog(LogText(must(readTextFile(fuzzFile("log", bytes)))), fuzzModel(), analysis,
                    fuzzCatalog(), nullptr)
                .findings.empty();
}

bool readLiterals(const QByteArray &bytes)
{
    static const Diagnosis diagnosis = diagnose(fuzzModel(), {});
    return int(parseTensor(bytes).has_value()) + parseType(bytes).has_value()
               + parseAttribute("a", bytes, {}).has_value()
               + runQuery(diagnosis, bytes, 9).has_value()
           > 0;
}

std::vector<FuzzTarget> modelFuzzTargets()
{
    return {
        {"model", modelSeeds(),
         [](const QByteArray &bytes) {
             return exercise(decodeModel({bytes.constData(), size_t(bytes.size())}));
         }},
        {"external",
         {externalSeed()},
         [](const QByteArray &bytes) {
             return exercise(loadModel(fuzzFile("model.onnx", bytes)));
         }},
        {"text",
         {textOf(diagnose(fuzzModel(), {}), fuzzModel().mainGraph(), {}).toUtf8()},
         readText},
        {"profile",
         {"format: 1\nid: a\nname: A\nversion: '1'\nconfidence: low\nsources: {s: "
          "S}\noperators:\n- ops: [Conv, Reshape]\n  verdict: supported\n  rules:\n"
          "  - {require: 'shape(in0)[2:] / attr.strides % 3 <= 4 and axis(-1, in0) in 0..3 or not "
          "const(in1)', why: No.}\n"
          "patterns:\n- {id: p, match: ['a = Conv(x, _)', 'b = Relu?(a)', 'c = MaxPool(b) if "
          "rank(in0) == 4'], verdict: fallback, why: So.}\n"},
         readProfileText},
        {"recipe",
         {"format: 1\nsteps:\n- {do: edit-node, argument: AveragePool, nodes: [{output: p, op: "
          "MaxPool}], options: {attribute strides: '[1, 1]', outputs: '1'}}\n"
          "- {do: insert-node, argument: Mul, tensors: [{name: t}], options: {input 1: '=2'}}\n- "
          "{do: set-element, argument: '3', tensors: [{name: w_k}], options: {index: '5'}}\n"
          "- {do: connect, argument: '0', nodes: [{output: s}], tensors: [{name: v}]}\n- {do: dim, "
          "argument: n=2}\n- {do: move-input, argument: '1', tensors: [{name: image}]}\n"},
         readRecipe},
        {"log",
         {"\x1b[31m[E] [TRT] ModelImporter.cpp:726: While parsing node number 3 [Shape -> "
          "\"s\"]:\r\nError message: could not find constant with name g\n"},
         readLogText},
        {"config",
         {"input_parameters:\n  input_name: image;c\n  input_type_rt: nv12;featuremap\n  "
          "input_type_train: rgb\n  input_shape: 1x3x8x8;\n  mean_value: '1 2 3'  # grey\n"},
         [](const QByteArray &bytes) {
             return !diagnose(fuzzModel(), {builtIn("horizon-j6"), nullptr, QString(bytes)})
                         .findings.empty();
         }},
        {"literals",
         {"int4 [[1, -2], [3, 4]]", "float16[batch,3]", "complex64 [1+2i]",
          "op:Conv shape:?x4x* re:^v verdict:err"},
         readLiterals},
    };
}

} // namespace

QString fuzzFile(const QString &name, const QByteArray &bytes)
{
    QFile file(fuzzFolder().path(name));
    QDir().mkpath(QFileInfo(file).path());
    if (file.open(QIODevice::WriteOnly))
        file.write(bytes);
    return file.fileName();
}

const std::vector<FuzzTarget> &fuzzTargets()
{
    static const std::vector<FuzzTarget> all = [] {
        std::vector<FuzzTarget> targets = modelFuzzTargets();
        std::ranges::move(dataFuzzTargets(), std::back_inserter(targets));
        return targets;
    }();
    return all;
}

} // namespace opmend
