#include "testdata.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/model/queries.h"
#include "document.h"
#include "verifier.h"

#include <QCryptographicHash>
#include <QSettings>
#include <QTimer>

namespace opmend {
namespace {

constexpr int testDataFormat = 1;

QString storedPath(const QString &path)
{
    return path.isEmpty() ? path : absolutePath(path);
}

QVariantMap storedChoice(const InputChoice &choice)
{
    QVariantMap paths;
    for (const auto &[name, path] : choice.paths.asKeyValueRange())
        paths[name] = storedPath(path);
    QVariantMap shapes;
    for (const auto &[name, dims] : choice.shapes) {
        QStringList sizes;
        for (const int64_t size : dims)
            sizes += QString::number(size);
        shapes[display(name)] = sizes;
    }
    return {{"format", testDataFormat},
            {"paths", paths},
            {"archives", storedPath(choice.archives)},
            {"image", choice.image},
            {"shapes", shapes}};
}

InputChoice choiceIn(const QVariantMap &stored)
{
    InputChoice choice{.archives = stored["archives"].toString(),
                       .image = stored["image"].toString()};
    const QVariantMap paths = stored["paths"].toMap();
    for (const auto &[name, path] : paths.asKeyValueRange())
        choice.paths[name] = path.toString();
    const QVariantMap shapes = stored["shapes"].toMap();
    for (const auto &[name, sizes] : shapes.asKeyValueRange()) {
        std::vector<int64_t> &dims = choice.shapes[name.toStdString()];
        for (const QString &size : sizes.toStringList())
            dims.push_back(size.toLongLong());
    }
    return choice;
}

} // namespace

TestData::TestData(Document *document, Verifier *verifier, Messages *messages)
    : m_document(document)
    , m_verifier(verifier)
    , m_messages(messages)
{
    connect(document, &Document::opened, this, &TestData::restore);
    connect(document, &Document::edited, this, &TestData::followInputs);
    connect(document, &Document::moved, this, &TestData::followInputs);
}

Result<> TestData::choose(const InputChoice &choice)
{
    return adopt(choice).map([&](const ChosenInputs &chosen) {
        QSettings settings;
        if (choice == InputChoice())
            settings.remove(settingsKey());
        else
            settings.setValue(settingsKey(), storedChoice(choice));
        if (!chosen.files.isEmpty())
            m_messages->post(Tone::Plain, (QStringList{tr("Test inputs: %n sample(s).", nullptr,
                                                          int(chosen.options.sampleCount()))}
                                           + chosen.notes)
                                              .join(' '));
    });
}

Result<ChosenInputs> TestData::adopt(const InputChoice &choice)
{
    Result<ChosenInputs> chosen = readInputs(choice, {m_document->model()});
    if (!chosen)
        return chosen;
    m_choice = choice;
    VerificationOptions options = m_verifier->options();
    options.inputs = chosen->options;
    m_verifier->setOptions(options);
    for (const QString &file : std::as_const(chosen->files))
        m_document->noteInput(file);
    return chosen;
}

void TestData::followInputs()
{
    // A picture becomes another tensor once the model takes pixels. What cannot follow stays.
    if (!checkInputOptions(m_verifier->inputs(), {m_document->model()})
        && !m_choice.paths.isEmpty()) {
        InputChoice choice = m_choice;
        const std::vector<Declaration> inputs = requiredInputs(m_document->model());
        if (std::ranges::all_of(inputs, [](const Declaration &each) {
                return each.type.element == ElementType::UInt8;
            }))
            choice.image.clear();
        if (const Result<ChosenInputs> chosen = readInputs(choice, {m_document->model()})) {
            VerificationOptions options = m_verifier->options();
            options.inputs = chosen->options;
            m_verifier->setOptions(options);
        }
    }
}

void TestData::restore()
{
    m_choice = {};
    const QVariantMap stored = QSettings().value(settingsKey()).toMap();
    if (stored["format"].toInt() != testDataFormat)
        return;
    const InputChoice choice = choiceIn(stored);
    const Result<ChosenInputs> chosen = adopt(choice);
    // The form still offers them, so that one moved folder does not cost the settings.
    m_choice = choice;
    const auto [tone, text] =
        chosen ? std::pair(Tone::Plain, tr("The test inputs are those of last time: %n sample(s).",
                                           nullptr, int(chosen->options.sampleCount())))
               : std::pair(Tone::Warning, tr("The test inputs of last time cannot be used. %1")
                                              .arg(chosen.error().message));
    // Opening clears the window's messages.
    QTimer::singleShot(0, this, [this, tone = tone, text = text] { m_messages->post(tone, text); });
}

QString TestData::settingsKey() const
{
    return "testInputs/"
           + QCryptographicHash::hash(absolutePath(m_document->path()).toUtf8(),
                                      QCryptographicHash::Sha1)
                 .toHex();
}

} // namespace opmend
