// A search line over a list, whose current row the arrow keys move without leaving the line.
#pragma once

#include <QLineEdit>
#include <QListWidget>

namespace opmend {

class FilterList : public QWidget
{
    Q_OBJECT

public:
    explicit FilterList(const QString &placeholder, QWidget *parent = nullptr);

    QLineEdit *line() const { return m_line; }
    QListWidget *list() const { return m_list; }

    /// 0 for the text itself, 1 if it starts with the typed words, 2 if it holds them, else -1.
    int rankOf(const QString &text) const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLineEdit *m_line;
    QListWidget *m_list;
};

} // namespace opmend
