// What all tests share: models from text, proofs and scratch folders.
#pragma once

#include "core/commands/pipeline.h"
#include "core/commands/proof.h"

#include <QTemporaryDir>
#include <QTest>

namespace opmend {

bool registerTest(const char *name, QObject *(*create)());

#define OPMEND_TEST(Class)                                                                         \
    const bool registered##Class = registerTest(#Class, []() -> QObject * { return new (Class); });

/// A failure ends the test with its message.
template<typename T>
T must(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

template<typename T>
QString errorOf(const Result<T> &result)
{
    return result ? "(no error)" : result.error().message;
}

#define VERIFY_CONTAINS(text, part)                                                                \
    QVERIFY2(QString(text).contains(part), qPrintable(QString(text) + "  LACKS  " + #part))

/// From ONNX's text syntax without the header. Inputs whose names start with "w_" become random
/// initializers, which "p_" keeps positive. The domains com.microsoft and local are imported.
Model graph(const QString &text, int opset = 18);

/// Gives outputs that the text leaves without a type the inferred one.
Model withInferredOutputs(const Model &model);

NodeId producerOf(const Model &model, const QString &tensor);
ValueId valueNamed(const Model &model, const QString &name);
/// The main graph's operators in order, without Constant.
QString operatorsOf(const Model &model);
QString codesOf(const Findings &findings, Verdict least = Verdict::Doubtful);
std::string bytesOf(const Model &model);
ProfilePtr builtIn(const QString &id);

Result<Edit> applyCommand(const Model &model, const Command &command,
                          const Criteria &criteria = {});

/// "passed", or what is wrong: a new validity error, or the verification's text.
QString proofOf(const Edit &edit);

class Folder
{
public:
    QString path(const QString &name = {}) const { return m_directory.filePath(name); }
    QString write(const QString &name, const QByteArray &bytes) const;
    QString save(const QString &name, const Model &model) const;
    QByteArray read(const QString &name) const;

private:
    QTemporaryDir m_directory;
};

} // namespace opmend
