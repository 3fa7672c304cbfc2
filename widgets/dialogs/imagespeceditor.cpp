#include "imagespeceditor.h"

#include "core/accuracy/pieces/numbertable.h"
#include "core/base/text.h"
#include "core/samples/pictures.h"
#include "formdialog.h"
#include "widgets/panels/fitting.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

namespace opmend {
namespace {

constexpr int previewSide = 136;

QComboBox *newChoice(const QString &name, const QStringList &items)
{
    auto *box = new QComboBox;
    box->setAccessibleName(name);
    box->addItems(items);
    return box;
}

} // namespace

ImageSpecEditor::ImageSpecEditor(const std::optional<ImageSpec> &ofConfig, QWidget *parent)
    : QWidget(parent)
    , m_channels(newChoice(tr("Channels"), {"RGB", "BGR", tr("Grey")}))
    , m_fit(newChoice(tr("Resize"), {tr("Stretch"), tr("Letterbox"), tr("Crop")}))
    , m_layout(newChoice(tr("Layout"), {tr("By the shape"), "NCHW", "NHWC"}))
    , m_scale(formLine(tr("Scale"), {}))
    , m_mean(formLine(tr("Mean"), {}))
    , m_deviation(formLine(tr("Deviation"), {}))
    , m_picture(new QLabel)
    , m_result(new ElidedLabel)
{
    auto *presets = newChoice(tr("Preset"), {});
    presets->setPlaceholderText(tr("Choose…"));
    presets->addItem(tr("0 to 255"), "scale=1");
    presets->addItem(tr("0 to 1"), "scale=1/255");
    presets->addItem(tr("−1 to 1"), "mean=127.5,std=127.5");
    presets->addItem("ImageNet", "scale=1/255,mean=0.485/0.456/0.406,std=0.229/0.224/0.225");
    if (ofConfig)
        presets->addItem(tr("The open config"), ofConfig->text());
    presets->setCurrentIndex(-1);
    m_picture->setFixedSize(previewSide, previewSide);
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setFrameShape(QFrame::StyledPanel);
    m_picture->setAccessibleName(tr("Preview"));
    m_result->setObjectName("pictureResult");
    m_result->setForegroundRole(QPalette::PlaceholderText);
    m_result->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    const auto place = [&](QWidget *field, int row, int column) {
        grid->addWidget(new QLabel(field->accessibleName()), row, 2 * column);
        grid->addWidget(field, row, 2 * column + 1);
    };
    int row = 0;
    for (QComboBox *box : {m_fit, m_channels, m_layout}) {
        place(box, row++, 0);
        connect(box, &QComboBox::activated, this, &ImageSpecEditor::changed);
    }
    place(presets, row = 0, 1);
    for (QLineEdit *line : {m_scale, m_mean, m_deviation}) {
        place(line, ++row, 1);
        line->setMinimumWidth(150);
        line->setToolTip(tr("(pixel × scale − mean) / deviation. One number, or one for each "
                            "channel, like 0.485/0.456/0.406."));
        connect(line, &QLineEdit::textEdited, this, &ImageSpecEditor::changed);
    }
    grid->addWidget(m_picture, 0, 4, row + 2, 1);
    grid->addWidget(m_result, row + 1, 0, 1, 4);
    connect(presets, &QComboBox::activated, this, [this, presets, ofConfig](int index) {
        ImageSpec spec = ImageSpec::parse(presets->currentData().toString()).value_or(ImageSpec());
        spec.fit = ImageSpec::Fit(m_fit->currentIndex());
        if (!ofConfig || index + 1 < presets->count()) {
            spec.channels = ImageSpec::Channels(m_channels->currentIndex());
            spec.layout = ImageSpec::Layout(m_layout->currentIndex());
        }
        setSpec(spec);
        emit changed();
    });
}

void ImageSpecEditor::setSpec(const ImageSpec &spec)
{
    m_channels->setCurrentIndex(int(spec.channels));
    m_fit->setCurrentIndex(int(spec.fit));
    m_layout->setCurrentIndex(int(spec.layout));
    m_scale->setText(ImageSpec::numbersText(spec.scale));
    m_mean->setText(ImageSpec::numbersText(spec.mean));
    m_deviation->setText(ImageSpec::numbersText(spec.deviation));
}

QString ImageSpecEditor::text() const
{
    static const QRegularExpression gap(R"(\s*[,/]\s*|\s+)");
    QStringList settings{ImageSpec::channelWords()[m_channels->currentIndex()],
                         ImageSpec::fitWords()[m_fit->currentIndex()],
                         ImageSpec::layoutWords()[m_layout->currentIndex()]};
    for (const auto &[key, line] :
         {std::pair("scale=", m_scale), {"mean=", m_mean}, {"std=", m_deviation}}) {
        if (const QString numbers = line->text().trimmed(); !numbers.isEmpty())
            settings += key + QString(numbers).replace(gap, "/");
    }
    return settings.join(',');
}

void ImageSpecEditor::hideResizing()
{
    m_fit->setCurrentIndex(int(ImageSpec::Fit::Stretch));
    QWidget *fitLabel = static_cast<QGridLayout *>(layout())->itemAtPosition(0, 0)->widget();
    for (QWidget *part : QWidgetList{fitLabel, m_fit, m_picture, m_result})
        part->hide();
}

void ImageSpecEditor::showPreview(const Result<ChosenInputs> &chosen)
{
    m_picture->clear();
    m_result->setText(chosen ? tr("Choose a picture, or a folder of them, to see it here.")
                             : chosen.error().message);
    if (!chosen || chosen->firstPicture.isEmpty())
        return;
    const ImageSpec spec = ImageSpec::parse(text()).value_or(ImageSpec());
    QImage picture =
        fittedPicture(chosen->firstPicture, spec, chosen->pictureInput.type).value_or(QImage());
    if (spec.channels == ImageSpec::Channels::Gray)
        picture.convertTo(QImage::Format_Grayscale8);
    picture = picture.scaled(m_picture->contentsRect().size() * devicePixelRatio(),
                             Qt::KeepAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    m_picture->setPixmap(QPixmap::fromImage(picture));
    const TensorPtr &tensor = chosen->options.tensors.at(chosen->pictureInput.name);
    const auto [lowest, highest] = NumberTable::of(tensor).range();
    m_result->setText(
        tr("%n sample(s). The first is %1, from %2 to %3.", nullptr,
           int(chosen->options.sampleCount()))
            .arg(display(tensor->type().text()), shortNumber(lowest), shortNumber(highest)));
}

} // namespace opmend
