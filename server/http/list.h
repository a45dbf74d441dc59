/* A list whose nodes lie inside its items, so that joining and leaving cannot fail. */
#pragma once

#include <stddef.h>

typedef struct ListNode {
    struct ListNode *previous;
    struct ListNode *next;
    struct List *list; /* NULL while it is in none */
    void *item;
} ListNode;

/* Both start as zeros. */
typedef struct List {
    ListNode *first;
    ListNode *last;
    size_t length;
} List;

static inline void list_leave(ListNode *node) {
    List *list = node->list;
    if (list != NULL) {
        *(node->previous != NULL ? &node->previous->next : &list->first) = node->next;
        *(node->next != NULL ? &node->next->previous : &list->last) = node->previous;
        list->length--;
        node->list = NULL;
    }
}

/* Takes the node out of any list that it is in. */
static inline void list_append(List *list, ListNode *node, void *item) {
    list_leave(node);
    *node = (ListNode){.previous = list->last, .list = list, .item = item};
    *(list->last != NULL ? &list->last->next : &list->first) = node;
    list->last = node;
    list->length++;
}

static inline void *list_first(const List *list) {
    return list->first != NULL ? list->first->item : NULL;
}

static inline void *list_next(const ListNode *node) {
    return node->next != NULL ? node->next->item : NULL;
}
