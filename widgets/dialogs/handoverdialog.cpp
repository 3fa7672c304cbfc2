#include "handoverdialog.h"

#include "dialogsize.h"
#include "formdialog.h"
#include "testinputsdialog.h"

#include "core/analysis/declaredshapes.h"
#include "core/handover/handoverfiles.h"
#include "core/handover/vendorformat.h"
#include "core/model/queries.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/fitting.h"
#include "widgets/panels/sizefields.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QScrollArea>
#include <QTabBar>

namespace opmend {

HandoverDialog::HandoverDialog(Session *session, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_proof(new Banner(false))
    , m_files(new QTabBar)
    , m_text(new QPlainTextEdit)
    , m_samples(wrappingLabel({}))
    , m_notes(wrappingLabel({}))
    , m_write(new QPushButton(tr("&Write the Files…")))
{
    setWindowTitle(tr("Hand Over to %1").arg(session->checker()->criteria().target->name));
    setAttribute(Qt::WA_DeleteOnClose);
    resizeWithinScreen(this, parent->window()->size() * 0.85);
    m_files->setAccessibleName(tr("Files"));
    m_files->setExpanding(false);
    m_text->setAccessibleName(tr("Text of the file"));
    m_text->setReadOnly(true);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_write, QDialogButtonBox::AcceptRole);
    m_write->setObjectName("writeHandover");

    auto *preview = new QVBoxLayout;
    preview->setSpacing(0);
    preview->addWidget(m_files);
    preview->addWidget(m_text, 1);
    auto *middle = new QHBoxLayout;
    middle->addWidget(createSidebar());
    middle->addLayout(preview, 1);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_proof);
    column->addLayout(middle, 1);
    column->addWidget(buttons);
    // Return ends the typing in a field, and should start nothing else.
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);

    // The files would be those of a model that is no longer on show.
    for (const auto change : {&Document::opened, &Document::moved})
        connect(session->document(), change, this, &QDialog::reject);
    connect(session->document(), &Document::edited, this, &QDialog::reject);
    connect(m_files, &QTabBar::currentChanged, this, &HandoverDialog::showFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        const QPointer<HandoverDialog> open = this;
        const QString folder =
            QFileDialog::getExistingDirectory(parentWidget(), tr("Folder for the Hand-Over"),
                                              QFileInfo(m_session->document()->path()).path());
        if (open && !folder.isEmpty())
            writeTo(folder);
    });
    plan();
}

QWidget *HandoverDialog::createSidebar()
{
    const Diagnosis &diagnosis = *m_session->checker()->diagnosis();
    const ProfilePtr target = m_session->checker()->criteria().target;
    const VendorFormat &format = vendorFormat(target->handoverFormat);
    auto *column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(0, 0, 4, 0);
    if (!target->chip.isEmpty())
        m_chip = addSetting(column, tr("Chip"), target->chip);
    if (const auto open = dynamicDimensions(diagnosis.model);
        !open.empty() && format.takesShapeProfile) {
        m_ranges = addSetting(column, tr("Least, usual and largest sizes"),
                              display(open[0]) + "=1:4:16, …");
    } else if (!open.empty() && needsFixedSizes(diagnosis)) {
        column->addWidget(wrappingLabel(tr("The target wants fixed sizes.")));
        column->addWidget(m_sizes = new SizeFields(diagnosis.model, {}, diagnosis.analysis.get()));
        connect(m_sizes, &SizeFields::changed, this, &HandoverDialog::plan);
    }
    auto *choose =
        new WrappingButton(format.writeCalibration ? tr("Choose the Calibration Samples…")
                                                   : tr("Choose Test Inputs…"));
    connect(choose, &QPushButton::clicked, this, [this] {
        const QPointer<HandoverDialog> open = this;
        chooseTestInputs(m_session, parentWidget());
        if (open)
            plan();
    });
    column->addWidget(m_samples);
    column->addWidget(choose);
    column->addSpacing(8);
    column->addWidget(m_notes);
    column->addStretch();
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(column->parentWidget());
    area->setFixedWidth(std::max(320, 50 * fontMetrics().averageCharWidth()));
    return area;
}

QLineEdit *HandoverDialog::addSetting(QLayout *column, const QString &label,
                                      const QString &placeholder)
{
    QLineEdit *line = formLine(label, {});
    line->setPlaceholderText(placeholder);
    column->addWidget(wrappingLabel(label));
    column->addWidget(line);
    connect(line, &QLineEdit::editingFinished, this, [this, line] {
        if (line->isModified())
            plan();
        line->setModified(false);
    });
    return line;
}

void HandoverDialog::plan()
{
    m_planning.cancel();
    m_verifying.cancel();
    m_handover.reset();
    present();
    QStringList rangeTexts =
        m_ranges ? m_ranges->text().split(',', Qt::SkipEmptyParts) : QStringList();
    for (QString &text : rangeTexts)
        text = text.trimmed();
    const Result<SizeRanges> ranges = parseSizeRanges(rangeTexts);
    if (!ranges)
        return m_proof->showMessage(Tone::Failure, ranges.error().message);
    const HandoverRequest request{.criteria = m_session->checker()->criteria(),
                                  .preparation = m_sizes ? m_sizes->commands() : Commands(),
                                  .samples = m_session->testData()->choice(),
                                  .chip = m_chip ? m_chip->text().trimmed() : QString(),
                                  .ranges = *ranges};
    m_proof->showMessage(Tone::Plain, tr("Planning…"));
    m_planning.start(
        [request, model = m_session->document()->model()](const Cancellation &cancellation) {
            return planHandover(model, request, cancellation);
        },
        [this](const Result<Handover> &handover) {
            if (!handover)
                return m_proof->showMessage(Tone::Warning, handover.error().message);
            m_handover = *handover;
            present();
            m_proof->showMessage(Tone::Plain, tr("Verifying…"));
            m_verifying.start(
                [handover = *handover,
                 options = m_session->verifier()->options()](const Cancellation &job) {
                    return verifyHandover(handover, options.under(job));
                },
                [this](const Result<Verification> &outcome) {
                    m_verification = Verification::of(outcome);
                    m_proof->showMessage(toneOf(m_verification), m_verification.text());
                    m_write->setEnabled(m_verification.status != Verification::Status::Failed);
                });
        });
}

void HandoverDialog::present()
{
    m_write->setEnabled(false);
    m_text->setEnabled(m_handover.has_value());
    const InputOptions &inputs = m_session->verifier()->inputs();
    setWrappingText(m_samples, inputs.tensors.empty() ? tr("No samples are chosen.")
                                                      : tr("Chosen: %n sample(s).", nullptr,
                                                           int(inputs.sampleCount())));
    if (!m_handover)
        return setWrappingText(m_notes, {});
    setWrappingText(
        m_notes, (QStringList(m_handover->remaining->summary()) + m_handover->notes).join("\n\n"));
    const int shown = std::max(m_files->currentIndex(), 0);
    while (m_files->count() > 0)
        m_files->removeTab(0);
    for (const TextFile &file : m_handover->texts)
        m_files->addTab(file.name);
    m_files->setCurrentIndex(shown);
}

void HandoverDialog::showFile(int index)
{
    if (m_handover && index >= 0 && index < std::ssize(m_handover->texts))
        m_text->setPlainText(m_handover->texts[index].text);
}

void HandoverDialog::writeTo(const QString &folder)
{
    if (!m_handover || !m_write->isEnabled())
        return;
    const auto report = [messages = m_session->messages(), folder, verification = m_verification,
                         remaining = m_handover->remaining](const Result<QJsonObject> &manifest) {
        if (!manifest)
            return messages->fail(manifest.error());
        messages->post(remaining->errorCount() > 0 ? Tone::Warning : toneOf(verification),
                       tr("Wrote %1. Its README.md says how to go on.").arg(folder) + ' '
                           + remaining->summary() + '.');
    };
    const auto write = [handover = *m_handover, folder, inputs = m_session->document()->inputs()](
                           const Cancellation &cancellation) {
        return saveHandover(handover, folder, cancellation, inputs);
    };
    if (m_session->startTask(tr("Writing the hand-over…"), write, report))
        accept();
}

} // namespace opmend
