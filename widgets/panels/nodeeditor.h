// A node's operator, inputs and attributes as fields of the inspector.
#pragma once

#include "core/editing/nodedraft.h"

#include <QWidget>

class QComboBox;

namespace opmend {

class NodeForm;

class NodeEditor : public QWidget
{
    Q_OBJECT

public:
    NodeEditor(DiagnosisPtr diagnosis, NodeId id, QWidget *parent = nullptr);

    /// Whether a form can show it; a Concat of hundreds is only described.
    static bool suits(const Node &node);

signals:
    /// Nothing when all is as in the model again.
    void drafted(const std::optional<opmend::Command> &command);
    void entered();
    void placeFollowed(opmend::Place place);
    void valuesRequested(opmend::ValueId value);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void listOperators();
    void chooseOperator(const QString &op);
    QWidget *describeInput(const QString &text);
    void announce();

    DiagnosisPtr m_diagnosis;
    NodeId m_id;
    NodeDraft m_start;
    NodeDraft m_offered; ///< What the form was filled with.
    QComboBox *m_operator;
    NodeForm *m_form;
};

} // namespace opmend
