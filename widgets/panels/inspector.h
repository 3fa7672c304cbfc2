// All about the selection: its findings with their fixes, its fields, and its documentation.
#pragma once

#include "core/commands/pipeline.h"

#include <QWidget>

class QBoxLayout;
class QScrollArea;

namespace opmend {

class DraftBar;
class RichText;

class Inspector : public QWidget
{
    Q_OBJECT

public:
    explicit Inspector(QWidget *parent = nullptr);

    void inspect(const DiagnosisPtr &diagnosis, Place place, const std::vector<NodeId> &nodes = {});
    /// Whether something was typed and neither applied nor reverted.
    bool hasDrafts() const;
    void dropDrafts();
    QSize sizeHint() const override { return {310, 400}; }
    QSize minimumSizeHint() const override { return {280, 120}; }

signals:
    void placeFollowed(opmend::Place place);
    void graphEntered(opmend::GraphId graph);
    void causeRequested(opmend::ValueId value);
    void valuesRequested(opmend::ValueId value);
    void commandRequested(const opmend::Command &command);

protected:
    void changeEvent(QEvent *event) override;

private:
    void fill();
    void keepOpenDrafts();
    void addFindings();
    /// False if the tensor has nothing to edit in a line.
    bool addTensorField();
    void addField(const QString &label, const QString &text,
                  const std::function<Command(const QString &)> &commandFor);
    void addNodeEditor();
    void addText(const QString &html);
    RichText *newText();
    void follow(const QUrl &link);

    DiagnosisPtr m_diagnosis;
    Place m_place;
    std::vector<NodeId> m_nodes;
    QScrollArea *m_area;
    QBoxLayout *m_column;
    QBoxLayout *m_foot; ///< Stays in view while the fields scroll.
    std::vector<DraftBar *> m_drafts;
    DraftBar *m_draft = nullptr; ///< Of the fields on show.
};

} // namespace opmend
