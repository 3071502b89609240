#pragma once

struct table;

struct order {
    int id;
    int state;
    int attempts;
};
