#include "support.h"

#include "core/analysis/declaredshapes.h"
#include "core/base/textfile.h"
#include "core/commands/proof.h"
#include "core/io/codec/encode.h"
#include "core/io/elements.h"
#include "core/io/files/save.h"
#include "core/ops/textsyntax.h"

#include <random>

namespace opmend {

Model graph(const QString &text, int opset)
{
    QString imports = QString("\"\" : %1").arg(opset);
    for (const char *domain : {"com.microsoft", "local"})
        imports +=
            text.contains(QString(domain) + '.') ? QString(", \"%1\" : 1").arg(domain) : QString();
    const Model parsed = must(parseModelText(
        QString("<ir_version: 9, opset_import: [%1]> test %2").arg(imports, text).toStdString()));
    Transaction edit(parsed);
    for (const Declaration &input : parsed.graph(parsed.mainGraph()).inputs) {
        const QString name = display(parsed.value(input.value).name);
        if (!name.startsWith("w_") && !name.startsWith("p_"))
            continue;
        // Not qHash, which differs from one process to the next.
        const QByteArray letters = name.toUtf8();
        std::seed_seq seed(letters.begin(), letters.end());
        std::mt19937 random(seed);
        const bool isReal = isFloatingPoint(input.type.element);
        std::uniform_real_distribution<double> draw(name.startsWith("p_") || !isReal ? 0.5 : -1,
                                                    isReal ? 1 : 255);
        std::vector<double> values(*elementCount(*input.type.shape).number());
        std::ranges::generate(values, [&] { return draw(random); });
        edit.removeInput(input.value);
        edit.setInitializer(
            input.value, numericTensor(input.type.element, numbersOf(*input.type.shape), values));
    }
    return std::move(edit).commit({}).after;
}

Model withInferredOutputs(const Model &model)
{
    Transaction edit(model);
    refreshDeclarations(edit, inferFacts(model), true);
    return std::move(edit).commit({}).after;
}

ValueId valueNamed(const Model &model, const QString &name)
{
    return NameIndex(model).values(name).at(0);
}

NodeId producerOf(const Model &model, const QString &tensor)
{
    return model.value(valueNamed(model, tensor)).producer;
}

QString operatorsOf(const Model &model)
{
    QStringList ops;
    for (const NodeId id : model.nodes(model.mainGraph()))
        ops += display(model.node(id).op);
    ops.removeAll("Constant");
    return ops.join(' ');
}

QString codesOf(const Findings &findings, Verdict least)
{
    QStringList codes;
    for (const Finding &finding : findings) {
        if (finding.verdict >= least)
            codes += finding.code.id();
    }
    codes.sort();
    return codes.join(' ');
}

std::string bytesOf(const Model &model)
{
    return must(encodeModel(model).joined());
}

ProfilePtr builtIn(const QString &id)
{
    static const Catalog catalog{QString()};
    return must(catalog.find(id));
}

Result<Edit> applyCommand(const Model &model, const Command &command, const Criteria &criteria)
{
    return perform(model, {command}, criteria).map([](const Proposal &proposal) {
        return proposal.edit;
    });
}

QString proofOf(const Edit &edit)
{
    for (const Finding &finding : analyse(edit.patch.after).findings) {
        if (finding.verdict == Verdict::Invalid)
            return finding.fullMessage();
    }
    const Verification verification = verifyEdit(edit);
    return verification.status == Verification::Status::Passed ? "passed" : verification.text();
}

QString Folder::write(const QString &name, const QByteArray &bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    must(writeFile(path(name), bytes));
    return path(name);
}

QString Folder::save(const QString &name, const Model &model) const
{
    must(saveModel(model, path(name)));
    return path(name);
}

QByteArray Folder::read(const QString &name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace opmend
