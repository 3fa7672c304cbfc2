// All about the selection: its findings with their fixes, then its details and documentation.
#pragma once

#include "core/commands/pipeline.h"

#include <QScrollArea>

class QBoxLayout;

namespace opmend {

class RichText;

class Inspector : public QScrollArea
{
    Q_OBJECT

public:
    explicit Inspector(QWidget *parent = nullptr);

    void inspect(const DiagnosisPtr &diagnosis, Place place, const std::vector<NodeId> &nodes = {});
    QSize sizeHint() const override { return {340, 400}; }

signals:
    void placeFollowed(opmend::Place place);
    void graphEntered(opmend::GraphId graph);
    void causeRequested(opmend::ValueId value);
    void shapeEditRequested(opmend::ValueId input);
    void valuesRequested(opmend::ValueId value);
    void editRequested();
    void commandRequested(const opmend::Command &command);

private:
    RichText *addText();
    void follow(const QUrl &link);

    QBoxLayout *m_column;
};

} // namespace opmend
