#pragma once

#define PUZZLED_VERSION "1.3.0"
