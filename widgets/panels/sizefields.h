// A field for each dynamic dimension, above the shapes that the inputs would get.
#pragma once

#include "core/analysis/analysis.h"
#include "core/model/command.h"
#include "core/model/model.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace opmend {

class SizeFields : public QWidget
{
    Q_OBJECT

public:
    /// A batch starts at 1, and the rest stays dynamic, unless `given` has sizes for them.
    /// With the model's `analysis`, a decoder's cache gets one field for its slots.
    explicit SizeFields(const Model &model, const DimSizes &given = {},
                        const Analysis *analysis = nullptr, QWidget *parent = nullptr);

    DimSizes sizes() const;
    /// A "static-cache" or "dim" for each field that has a size.
    Commands commands() const;

signals:
    /// By a choice, or at the end of typing.
    void changed();
    void entered();

private:
    void showShapes();

    Model m_model;
    std::vector<std::pair<std::string, QComboBox *>> m_fields;
    QLabel *m_shapes;
    DimSizes m_announced;
};

} // namespace opmend
