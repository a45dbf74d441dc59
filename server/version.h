#pragma once

#define PUZZLED_VERSION "1.4.0"
