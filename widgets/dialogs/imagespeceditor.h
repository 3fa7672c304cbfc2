// The settings by which a picture becomes an input, beside a preview.
#pragma once

#include "core/samples/inputchoice.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace opmend {

class ImageSpecEditor : public QWidget
{
    Q_OBJECT

public:
    /// `ofConfig` is offered among the presets.
    explicit ImageSpecEditor(const std::optional<ImageSpec> &ofConfig, QWidget *parent = nullptr);

    void setSpec(const ImageSpec &spec);
    /// As typed, so it may not parse.
    QString text() const;
    /// For settings that go into a model: no picture is shown, and none is fitted.
    void hideResizing();
    void showPreview(const Result<ChosenInputs> &chosen);

signals:
    void changed();

private:
    QComboBox *m_channels;
    QComboBox *m_fit;
    QComboBox *m_layout;
    QLineEdit *m_scale;
    QLineEdit *m_mean;
    QLineEdit *m_deviation;
    QLabel *m_picture;
    QLabel *m_result;
};

} // namespace opmend
