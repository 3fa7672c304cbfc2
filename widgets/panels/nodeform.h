// A node's name, inputs and attributes, with a field for all that its operator's schema has.
#pragma once

#include "core/editing/nodedraft.h"

#include <QWidget>

class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QStringListModel;

namespace opmend {

class NodeForm : public QWidget
{
    Q_OBJECT

public:
    using Names = std::function<QStringList()>;
    /// Makes a widget that goes under an input's field with this text, or none.
    using Describer = std::function<QWidget *(const QString &)>;

    /// `nearby` are offered first among the `readable` tensors, which are asked for only when the
    /// user types.
    NodeForm(QStringList nearby, Names readable, QWidget *parent = nullptr);

    /// As wide as all others, so that fields line up across forms.
    static QLabel *fieldLabel(const QString &text);

    void setInputDescriber(Describer describer) { m_describer = std::move(describer); }
    void setDraft(const NodeDraft &draft, const OperatorInfo *info);
    NodeDraft draft() const;
    /// Holds the fields, and is made anew for each draft.
    QWidget *page() const { return m_page; }

signals:
    void changed();
    void entered();

private:
    QLineEdit *addField(QFormLayout *form, const QString &label, const QString &text,
                        const std::string &help = {}, const QStringList &choices = {});
    void addInputs(QFormLayout *form, const OperatorInfo *info);
    void addAttribute(QFormLayout *form, const OperatorInfo::Parameter &formal);

    NodeDraft m_draft;
    QStringList m_nearby;
    Names m_findReadable;
    QStringListModel *m_readable;
    Describer m_describer;
    QWidget *m_page = nullptr;
    QLineEdit *m_name = nullptr;
    QList<QLineEdit *> m_inputs;
    QMap<QString, QLineEdit *> m_attributes;
    QLineEdit *m_otherAttribute = nullptr;
    QSpinBox *m_outputs = nullptr;
};

} // namespace opmend
