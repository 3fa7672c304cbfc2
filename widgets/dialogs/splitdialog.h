// Shows where a model would be cut, and lets the user move the cut.
#pragma once

#include "core/partition/partition.h"
#include "core/session/session.h"
#include "widgets/drawing/picture.h"

#include <QDialog>

class QTreeWidget;

namespace opmend {

class Banner;
class Canvas;

/// It is not modal, and deletes itself when closed.
class SplitDialog : public QDialog
{
    Q_OBJECT

public:
    /// `command` is a "split".
    SplitDialog(Session *session, const Command &command, QWidget *parent);

    bool isReady() const { return !m_planning.isRunning() && !m_drawing.isRunning(); }
    const Partition &partition() const { return m_partition; }

signals:
    void writingRequested(const opmend::Proposal &proposal);

protected:
    void changeEvent(QEvent *event) override;

private:
    struct Drawing
    {
        Picture picture;
        Result<Parts> parts;
        std::vector<uint64_t> sizes;
    };

    QWidget *createSidebar();
    void connectCanvas();
    /// `shown` is opened and centred; without it the view holds still.
    void draw(NodeId shown = {});
    void present(const Drawing &drawing, NodeId shown);
    void select(const std::vector<NodeId> &nodes);
    void move(int direction);
    void toggleScope(int scope);
    std::set<NodeId> endsOf(size_t part, const std::set<ValueId> &cuts) const;
    NodeId endOf(size_t part, const std::set<ValueId> &cuts) const;
    void showPlan();
    void listParts(const Drawing &drawing, NodeId shown);

    DiagnosisPtr m_diagnosis;
    Partition m_planned;
    Partition m_partition;
    Parts m_parts;
    std::optional<Folding> m_folding;
    std::vector<NodeId> m_selected;
    Banner *m_note;
    Canvas *m_canvas;
    QTreeWidget *m_list;
    QPushButton *m_earlier;
    QPushButton *m_later;
    QPushButton *m_write;
    Job m_planning;
    Job m_drawing;
};

} // namespace opmend
