mod classic;
mod variants;
