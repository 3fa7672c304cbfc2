// A node's name, inputs and attributes, with a field for all that its operator's schema has.
#pragma once

#include "core/editing/nodedraft.h"

#include <QScrollArea>

class QFormLayout;
class QLineEdit;
class QSpinBox;
class QStringListModel;

namespace opmend {

class NodeForm : public QScrollArea
{
    Q_OBJECT

public:
    /// `nearby` are offered first among the `readable` tensors.
    NodeForm(QStringList nearby, const QStringList &readable, QWidget *parent = nullptr);

    void setDraft(const NodeDraft &draft, const OperatorInfo *info);
    NodeDraft draft() const;

private:
    void addInputs(QFormLayout *form, const OperatorInfo *info);
    void addAttribute(QFormLayout *form, const OperatorInfo::Parameter &formal);

    NodeDraft m_draft;
    QStringList m_nearby;
    QStringListModel *m_readable;
    QLineEdit *m_name = nullptr;
    QList<QLineEdit *> m_inputs;
    QMap<QString, QLineEdit *> m_attributes;
    QLineEdit *m_otherAttribute = nullptr;
    QSpinBox *m_outputs = nullptr;
};

} // namespace opmend
