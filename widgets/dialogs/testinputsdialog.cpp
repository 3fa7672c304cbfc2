#include "testinputsdialog.h"

#include "core/commands/assignments.h"
#include "core/model/queries.h"
#include "core/session/session.h"
#include "formdialog.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace opmend {
namespace {

QWidget *withBrowsing(QLineEdit *line, const QString &folder)
{
    auto *browse = new QPushButton(Tr::tr("Browse…"));
    browse->setObjectName("browse");
    browse->setAutoDefault(false);
    QObject::connect(browse, &QPushButton::clicked, line, [line, folder] {
        const QString path = QFileDialog::getOpenFileName(line->window(), line->accessibleName(),
                                                          folder, Tr::tr("NumPy arrays (*.npy)"));
        if (!path.isEmpty())
            line->setText(path);
    });
    auto *row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->addWidget(line, 1);
    row->addWidget(browse);
    row->parentWidget()->setFocusProxy(line);
    return row->parentWidget();
}

Result<> adoptTestInputs(Session *session, const Model &model, const QMap<QString, QString> &texts,
                         const QString &tolerance)
{
    VerificationOptions chosen;
    if (!tolerance.isEmpty()) {
        const Result<double> parsed = parseTolerance(tolerance);
        if (!parsed)
            return failure(parsed.error());
        chosen.tolerance = *parsed;
    }
    QStringList files;
    QStringList shapes;
    for (const auto &[name, text] : texts.asKeyValueRange())
        (text.endsWith(".npy") ? files : shapes) += name + '=' + text;
    return readInputOptions(files, {}, shapes).and_then([&](const InputOptions &options) {
        return checkInputOptions(options, {model}).map([&] {
            chosen.inputs = options;
            session->verifier()->setOptions(chosen);
            for (const QString &text : texts) {
                if (text.endsWith(".npy"))
                    session->document()->noteInput(text);
            }
        });
    });
}

} // namespace

void chooseTestInputs(Session *session, QWidget *parent, QMap<QString, QString> &texts)
{
    const Model model = session->document()->model();
    FormRows rows;
    QMap<QString, QLineEdit *> lines;
    for (const Declaration &input : requiredInputs(model)) {
        const QString name = display(model.value(input.value).name);
        QLineEdit *line = lines[name] = formLine(name, texts.value(name));
        line->setPlaceholderText(display(input.type.text()));
        rows.emplace_back(name, withBrowsing(line, QFileInfo(session->document()->path()).path()));
    }
    const std::optional<double> tolerance = session->verifier()->options().tolerance;
    QLineEdit *toleranceLine =
        formLine(Tr::tr("Tolerance"), tolerance ? QString::number(*tolerance) : QString());
    rows.emplace_back(Tr::tr("Tolerance"), toleranceLine);

    const auto accept = [&] {
        QMap<QString, QString> typed;
        for (const auto &[name, line] : lines.asKeyValueRange()) {
            if (const QString text = line->text().trimmed(); !text.isEmpty())
                typed[name] = text;
        }
        return adoptTestInputs(session, model, typed, toleranceLine->text().trimmed()).map([&] {
            texts = typed;
        });
    };
    runForm(parent, Tr::tr("Test Inputs"),
            Tr::tr("For each input, give the path of a .npy file or a shape like 1x3x224x224. "
                   "Opmend makes up what is left empty. The tolerance is the largest difference "
                   "allowed, as a share of a tensor's scale."),
            rows, accept);
}

} // namespace opmend
